# Splits the tests over as many machines as it takes to run them in 240 s, by the times of the last run.
# The first run knows no times, and uses one machine. atlas comes from the submodule .atlas-explorer.
name: Tests
on: [push, pull_request]

jobs:
  plan:
    runs-on: ubuntu-24.04
    outputs:
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./.atlas-explorer/packaging/github
      - uses: actions/cache/restore@v4
        with:
          path: timings.trx
          key: timings-${{ github.run_id }}
          restore-keys: timings-
      - id: plan
        run: >
          plan=$(atlas test --parallel 2 --timings timings.trx --plan-shards 240)
          && echo "plan=$plan" >> "$GITHUB_OUTPUT"
      # Every shard must divide the classes by this very file, even if the cache has a newer one by then.
      - uses: actions/upload-artifact@v4
        with:
          name: timings
          path: timings.trx
          if-no-files-found: ignore

  shard:
    needs: plan
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.plan).shards }}
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./.atlas-explorer/packaging/github
      - uses: actions/download-artifact@v4
        with:
          pattern: timings
          merge-multiple: true
      - run: >
          atlas test --parallel 2 --timings timings.trx --shard ${{ matrix.shard }}
          --trx out/shard-${{ strategy.job-index }}.trx --artifacts out/logs
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ strategy.job-index }}
          path: out

  report:
    needs: shard
    if: always()
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          submodules: true
      - uses: ./.atlas-explorer/packaging/github
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: out
          merge-multiple: true
      # This fails if a shard's report is missing.
      - run: atlas merge out/shard-*.trx --out timings.trx --junit out/results.xml
      - uses: actions/cache/save@v4
        with:
          path: timings.trx
          key: timings-${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: out
