name: Set up atlas
description: Puts .NET 10 and atlas on the PATH of an Ubuntu runner, and caches the game servers that atlas fetches.
inputs:
  game:
    description: The game version that the job uses, if it is not in atlas.json. It only names the cache.
    default: ""

runs:
  using: composite
  steps:
    - uses: actions/setup-dotnet@v4
      with:
        dotnet-version: 10.0.x
    - uses: actions/cache@v4
      with:
        path: ${{ runner.temp }}/atlas-explorer
        key: atlas-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('.git/modules/.atlas-explorer/HEAD') }}
    - uses: actions/cache@v4
      with:
        path: ~/.cache/atlas-explorer/installs
        key: game-${{ runner.os }}-${{ inputs.game }}-${{ hashFiles('atlas.json') }}
    - shell: bash
      run: >
        "$GITHUB_ACTION_PATH/../install.sh" "$RUNNER_TEMP/atlas-explorer" >> "$GITHUB_PATH"
