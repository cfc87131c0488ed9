#!/usr/bin/env bash
# Remakes the Windows and macOS icons from the SVG. They are committed, so that a build needs no converter.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

need_packages librsvg2-bin:rsvg-convert icoutils:icotool icnsutils:png2icns
cd "$root"
mkdir -p build/icons
for size in 16 32 48 128 256 512; do
    rsvg-convert --width "$size" resources/icons/atlas-explorer.svg --output "build/icons/$size.png"
done
icotool --create --output packaging/windows/atlas-explorer.ico --raw build/icons/256.png build/icons/{16,32,48}.png
png2icns packaging/macos/atlas-explorer.icns build/icons/{16,32,128,256,512}.png
