#!/usr/bin/env bash
# Brings the .ts files up to date with the window's strings. Finish the new ones in Qt Linguist.
set -euo pipefail
cd "$(dirname "$0")"
PATH=$(qmake6 -query QT_HOST_BINS):$PATH
extract() { lupdate ../gui -I .. -locations none -no-obsolete -disable-heuristic number "$@"; }
extract -ts atlas_de.ts atlas_fr.ts
extract -pluralonly -ts atlas_en.ts
