#!/usr/bin/env bash
# Builds Atlas Explorer for Windows with MinGW, and runs its tests under Wine on the Windows build of .NET.
# Arguments go to CTest. Debian has no Qt for MinGW, so the first run builds one from Debian's sources,
# which takes twenty minutes on two cores.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev wine wine64 xz-utils
[[ $(wine --version 2>/dev/null) =~ ^wine-[1-9][0-9] ]] ||
    die "this needs Wine 10, as Debian 13 has. Under Wine 8, .NET 10 hangs after an exception."
need_dotnet
out=$root/build/windows
prefix=$out/libraries
mkdir -p "$out"

# cross SOURCE BUILD [CMAKE-ARGUMENT...]
cross() {
    cmake -S "$1" -B "$2" -G Ninja --log-level=WARNING --toolchain "$root/packaging/cmake/MinGW.cmake" \
        "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_BUILD_TYPE=Release -DQT_HOST_PATH=/usr \
        "-DQT_HOST_PATH_CMAKE_DIR=$(qmake6 -query QT_HOST_LIBS)/cmake" "${@:3}"
    cmake --build "$2"
}

# Apt, on the sources of the Debian that it already uses, and with lists of our own.
source_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$out/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$out/apt/lists" -o "Dir::Cache=$out/apt" "$@"
}

# library SOURCE-PACKAGE [CMAKE-ARGUMENT...]
library() {
    [[ ! -e $prefix/$1.done ]] || return 0
    say "Building $1 for Windows"
    mkdir -p "$out/apt/lists/partial" "$out/$1/source"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' | sort -u >"$out/apt/sources.list"
    source_apt update
    (cd "$out/$1" && source_apt source --download-only "$1" && tar -xf ./*.orig.tar.?z -C source --strip-components=1)
    cross "$out/$1/source" "$out/$1/build" "${@:2}"
    cmake --install "$out/$1/build" >/dev/null
    rm -rf "${out:?}/$1"
    touch "$prefix/$1.done"
}

quickly=(-DQT_UNITY_BUILD=ON -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON '-DCMAKE_CXX_FLAGS_RELEASE=-O1 -w')
mingw=/usr/x86_64-w64-mingw32
library pugixml
library libarchive -DENABLE_{TEST,TAR,CPIO,CAT,UNZIP,OPENSSL,WERROR}=OFF '-DCMAKE_C_FLAGS_RELEASE=-O1 -w' \
    "-DZLIB_INCLUDE_DIR=$mingw/include" "-DZLIB_LIBRARY=$mingw/lib/libz.dll.a"
# Debian's sources lack the headers for tablets; we need none of the rest.
library qt6-base "${quickly[@]}" -DINPUT_opengl=no -DFEATURE_schannel=ON \
    -DFEATURE_{tabletevent,sql,dbus,printsupport,pkg_config}=OFF
library qt6-svg "${quickly[@]}"
cp -r --parents /usr/include/nlohmann /usr/share/cmake/nlohmann_json "$prefix"
[[ -e $out/dotnet/dotnet/dotnet.exe ]] ||
    CONDA_SUBDIR=win-64 from_conda_forge 'dotnet-sdk=10' "$out/dotnet" "The .NET SDK for Windows is missing."

say "Building for Windows"
cross "$root" "$out/product" "-DDOTNET=$dotnet" -DCMAKE_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1 \
    -DATLAS_WERROR=ON -DATLAS_READY_TO_RUN=OFF

say "Testing under Wine"
export WINEPREFIX=$out/wine WINEDEBUG=-all WINEDLLOVERRIDES='mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true' EXIT # Only the server of this prefix.
mkdir -p "$WINEPREFIX"
wineserver --persistent # Else a test would start it, and CTest would wait for it to end.
WINEDLLOVERRIDES="mscoree,$WINEDLLOVERRIDES" wine wineboot --init
wine explorer /desktop >/dev/null 2>&1 & # Likewise Wine's desktop process.
# Otherwise Wine's debugger takes over each crash.
wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' /v Debugger /d '' /f
runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
export DOTNET_ROOT=Z:$out/dotnet/dotnet NUGET_PACKAGES=Z:$HOME/.nuget/packages
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu # Wine passes QT_ variables only with its prefix.
export WINEPATH="Z:$prefix/bin;Z:$runtime;Z:$mingw/lib;$DOTNET_ROOT"
# These two start CMake and lupdate, of which there are no Windows builds here.
ctest --test-dir "$out/product" --output-on-failure --parallel "$(getconf _NPROCESSORS_ONLN)" \
    --exclude-regex 'installation_test|translations_test' "$@"
