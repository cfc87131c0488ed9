#!/usr/bin/env bash
# Installs what is missing, builds Atlas Explorer, and runs `atlas test` and `atlas parity` on the sample.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

configure_release "$@"
cmake --build --preset release --target product

# A copy, because testing builds the sample.
sample=build/try
rm -rf "$sample"
cp -r build/release/share/atlas-explorer/sample "$sample"
unset VINTAGE_STORY

# The stand-ins wait rather than work, so four at once suit any machine.
say "atlas test: the sample's whole repository, on its first stand-in server"
build/release/bin/atlas test "$sample" --parallel 4
say "atlas parity: the same on both stand-in servers, one of which has a known divergence"
build/release/bin/atlas parity "$sample" --parallel 4 --no-build
say "To see it in the window: build/release/bin/atlas-explorer --sample"
