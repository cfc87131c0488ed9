# Four machines share a suite. The runners have atlas and .NET 10 on PATH, and the game in VINTAGE_STORY.
name: Scenarios
on: [push, pull_request]

jobs:
  shard:
    runs-on: [self-hosted, linux]
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - run: dotnet build tests/MyMod.Scenarios --configuration Release
      - run: >
          atlas run tests/MyMod.Scenarios/bin/Release/net10.0/MyMod.Scenarios.dll
          --parallel --shard ${{ matrix.shard }}/4 --timings tests/timings.trx --retry-crashed 1
          --trx out/shard-${{ matrix.shard }}.trx --artifacts out/logs
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: out

  report:
    needs: shard
    if: always()
    runs-on: [self-hosted, linux]
    steps:
      - run: rm -rf out
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: out
          merge-multiple: true
      # Fails if a shard's report is missing.
      - run: atlas merge out/shard-*.trx --out out/all.trx --junit out/all.xml
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: out/all.*
