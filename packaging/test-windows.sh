#!/usr/bin/env bash
# Checks the Windows code from Debian: compiles every platform file with MinGW, and runs the parts that
# need no Qt under Wine. There is no Qt for MinGW here, so the rest is compiled against Debian's headers.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages g++-mingw-w64-x86-64-posix wine wine64 qt6-base-dev
cd "$root"
out="build/windows/a földer"
mkdir -p "$out"
compile() { x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Wpedantic -Werror -I. "$@"; }

say "Compiling with MinGW"
qt=$(qmake6 -query QT_INSTALL_HEADERS)
for file in app/*_windows.cpp core/*/*_windows.cpp; do
    compile -isystem "$qt" -isystem "$qt/QtCore" -fsyntax-only "$file"
done
x86_64-w64-mingw32-windres -I packaging/windows packaging/windows/atlas.rc "$out/resources.o"
compile -municode -static core/process/guard_windows_main.cpp -o "$out/worker-guard.exe"
compile -municode -static tests/windows/platform_windows_main.cpp app/terminal_windows.cpp "$out/resources.o" \
    -o "$out/platform_tests.exe"

say "Running under Wine"
export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill || true' EXIT # Only the server of this prefix.
wine "$out/platform_tests.exe" "$out/worker-guard.exe"
