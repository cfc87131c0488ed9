#!/usr/bin/env bash
# Installs what is missing, builds the release preset, and runs every test. Arguments go to CMake.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages "${build_packages[@]}" chromium:chromium libxml2-utils:xmllint openssl:openssl procps:ps xvfb:Xvfb xauth:xauth
configure_release "$@"
cmake --build --preset release
ctest --preset release --parallel "$(getconf _NPROCESSORS_ONLN)"
