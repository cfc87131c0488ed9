#!/usr/bin/env bash
# Builds the release preset and runs the benchmark. The arguments are the benchmark's:
#   [--against OTHER_ATLAS] [test] [diff] [run] [parity] [window] [scale]
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/../../packaging/setup.sh"

need_packages libxml2-utils:xmllint xvfb:xvfb-run xauth:xauth
# The arguments may hold a relative path, so only the build changes folder.
need_dotnet
(configure_release -DBUILD_TESTING=ON && cmake --build --preset release --target all bench_assemblies) >&2
display=(xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24')
[[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] || display=()
exec "${display[@]}" "$root/build/release/bin/benchmark" "$@"
