packages:
  - packages/*
verifyDepsBeforeRun: install
linkWorkspacePackages: true
allowBuilds:
  "@google/genai": false
  esbuild: false
  node: true
  protobufjs: false
