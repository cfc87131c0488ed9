# Builds and tests the whole repository on one machine, with the first install of atlas.json.
# atlas comes from the submodule .atlas-explorer.
name: Tests
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./.atlas-explorer/packaging/github
      - run: atlas test --trx out/results.trx --artifacts out/logs --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results
          path: out
