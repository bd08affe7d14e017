name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - id: programs
        name: Restore the TokenSave build
        uses: actions/cache@v4
        with:
          path: ~/.cache/pi-extensions
          key: programs-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('scripts/programs.ts') }}
      - name: Install the Rust version that TokenSave needs
        if: steps.programs.outputs.cache-hit != 'true'
        run: rustup default 1.95.0
      - run: bash .ci/run
