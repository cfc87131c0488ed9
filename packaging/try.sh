#!/usr/bin/env bash
# Installs what is missing, builds Atlas Explorer, and runs the sample: in the window where there is a
# display, and otherwise on both stand-in servers from the command line.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

configure_release "$@"
cmake --build --preset release --target product

if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} || $OSTYPE == darwin* ]]; then
    say "Opening build/release/bin/atlas-explorer on the sample"
    exec build/release/bin/atlas-explorer --sample
fi

say "There is no display, so build/release/bin/atlas compares the sample's two stand-in servers"
sample=build/release/share/atlas-explorer/sample
# The stand-ins wait rather than work, so four at once suit any machine.
exec build/release/bin/atlas parity "$sample/suite/bin/Sample.Scenarios.dll" --parallel 4 \
    --install "vanilla=$sample/installs/vanilla" --env vanilla:SAMPLE_EXPECTED_FLAVOR=vanilla \
    --install "fork=$sample/installs/fork" --env fork:SAMPLE_EXPECTED_FLAVOR=fork \
    --expect "$sample/expectations.txt"
