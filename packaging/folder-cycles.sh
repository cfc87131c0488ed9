#!/usr/bin/env bash
# folder-cycles.sh TOP...: fails if folders of a top folder, such as core, include each other, directly or
# through others.
set -euo pipefail
cd "$(dirname "$0")/.."

for top in "$@"; do
    # tsort names the folders of each cycle, and then fails.
    grep -r --include='*.cpp' --include='*.h' "^#include \"$top/" "$top" |
        sed -E "s|^($top/[^/]+)/.*\"($top/[^/]+)/.*|\1 \2|" | tsort >/dev/null
done
