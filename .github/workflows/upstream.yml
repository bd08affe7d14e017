name: Newest Pi and TokenSave

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 75
    env:
      CI: "true"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install the newest TokenSave
        env:
          CARGO_PROFILE_RELEASE_LTO: "off"
          CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16"
          CARGO_PROFILE_RELEASE_OPT_LEVEL: "1"
        run: |
          rustup update stable
          cargo +stable install tokensave --locked --root "$RUNNER_TEMP/tokensave"
          echo "TOKENSAVE_BIN=$RUNNER_TEMP/tokensave/bin/tokensave" >> "$GITHUB_ENV"
      - name: Install the newest Pi
        run: >-
          npx --yes pnpm@12 add --workspace-root --save-dev --save-exact
          @earendil-works/pi-ai@latest @earendil-works/pi-coding-agent@latest @earendil-works/pi-tui@latest
      - run: bash .ci/run
