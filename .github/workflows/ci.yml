name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install what the .NET and conda actions need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl libicu72
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - run: apt-get install -y --no-install-recommends dpkg-dev file && cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/packages/atlas-explorer*

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-14]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 10.0.x
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          cache: true
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        run: |
          vcpkg install nlohmann-json pugixml libarchive --triplet x64-windows-static-md
          echo "CMAKE_PREFIX_PATH=$QT_ROOT_DIR;$VCPKG_INSTALLATION_ROOT/installed/x64-windows-static-md" >> "$GITHUB_ENV"
      - if: runner.os == 'macOS'
        run: |
          brew install ninja nlohmann-json pugixml libarchive
          echo "LibArchive_ROOT=$(brew --prefix libarchive)" >> "$GITHUB_ENV"
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/release/packages/atlas-explorer*
