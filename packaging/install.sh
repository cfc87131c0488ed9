#!/usr/bin/env bash
# install.sh FOLDER: installs what is missing, builds Atlas Explorer into the folder, and prints the folder
# to put on PATH. A folder that holds atlas already, as one from a CI cache does, is left as it is.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

(($# == 1)) || die "usage: $0 FOLDER"
prefix=$(realpath --canonicalize-missing --no-symlinks "$1")
{
    need_packages "${build_packages[@]}"
    if [[ ! -x $prefix/bin/atlas ]]; then
        configure_release -B build/install -DBUILD_TESTING=OFF
        cmake --build build/install
        cmake --install build/install --prefix "$prefix"
    fi
} >&2
echo "$prefix/bin"
