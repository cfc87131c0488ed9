#!/usr/bin/env bash
# Builds the release preset and runs the benchmark. The arguments are the benchmark's:
#   [--against OTHER_ATLAS] [diff] [run] [parity] [window] [scale]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
(cd "$root" && cmake --preset release && cmake --build --preset release --target all bench_assemblies) >&2
exec "$root/build/release/bin/benchmark" "$@"
