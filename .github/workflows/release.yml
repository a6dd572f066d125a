name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

env:
  TURBO_TELEMETRY_DISABLED: 1

jobs:
  release:
    # Off until a maintainer has been through docs/releasing.md.
    if: vars.RELEASES == 'on'
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: bash .ci/run
      # Opens a pull request with the new versions, or publishes them once it is merged.
      - uses: changesets/action@v1
        with:
          version: npx -y pnpm@10 release:version
          publish: npx -y pnpm@10 release:publish
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
