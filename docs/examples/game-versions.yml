# Builds and tests against each of several game versions, whose servers atlas fetches.
# atlas comes from the submodule .atlas-explorer.
name: Tests
on: [push, pull_request]

jobs:
  test:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        game: [1.22.3, 1.22.6]
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./.atlas-explorer/packaging/github
        with:
          game: ${{ matrix.game }}
      - run: >
          atlas test --install ${{ matrix.game }}
          --trx out/results.trx --artifacts out/logs --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: results-${{ matrix.game }}
          path: out
