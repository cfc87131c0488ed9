#!/usr/bin/env bash
# Remakes the screenshots in this folder by using the window on the sample. Needs Xvfb, xdotool and ImageMagick.
#   docs/images/remake.sh [BUILD_FOLDER]
set -euo pipefail
images=$(cd "$(dirname "$0")" && pwd)
build=$(cd "${1:-$images/../../build/release}" && pwd)
home=$(mktemp -d /tmp/demo.XXX)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data XDG_CACHE_HOME=$home/cache LC_ALL=C.UTF-8
export TMPDIR=$home
unset VINTAGE_STORY WAYLAND_DISPLAY

wait_for() {
    for _ in $(seq 1200); do "$@" && return; sleep 0.2; done
    echo "gave up waiting for: $*" >&2
    exit 1
}
recorded() { [ "$(find "$home/data" -name '*.trx' 2>/dev/null | wc -l)" -ge "$1" ]; }
press() { xdotool windowfocus "$window" key "$@"; }
shoot() { sleep 2 && import -window root -strip "PNG24:$images/$1.png"; }

start() { # THEME [PATH]
    mkdir -p "$home/config/atlas-explorer"
    cat >"$home/config/atlas-explorer/settings.json" <<END
{"v": 1, "theme": "$1", "workers": 4, "install": "fork", "buildBeforeRun": false, "installs": [
  {"name": "vanilla", "folder": "$home/sample/installs/vanilla"}, {"name": "fork", "folder": "$home/sample/installs/fork"}]}
END
    "$build/bin/atlas-explorer" "${@:2}" &
    explorer=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid $explorer | head -1)
    xdotool windowmove "$window" 0 0 windowsize "$window" 1280 720 mousemove 40 600
}
quit() { kill $explorer && { wait $explorer || true; }; }

cp -r "$build/share/atlas-explorer/sample" "$home/sample"
dotnet build "$home/sample/suite" --nologo --verbosity quiet --disable-build-servers
Xvfb -displayfd 3 -screen 0 1280x720x24 -dpi 96 -noreset 3>"$home/display" &
wait_for test -s "$home/display"
DISPLAY=:$(cat "$home/display")
export DISPLAY

start light
shoot welcome
quit
start light "$home/sample/suite/Sample.Scenarios.csproj"
running() { compgen -G "$TMPDIR/atlas-run-*/1" >/dev/null || { press F5 && false; }; }
wait_for running
wait_for recorded 1
shoot explorer
press ctrl+2 && shoot timing
quit

start dark "$home/sample/suite/Sample.Scenarios.csproj"
dialog_open() { press ctrl+r i && dialog=$(xdotool search --onlyvisible --name 'Run on installs'); }
for reports in 3 5; do
    wait_for dialog_open
    xdotool windowfocus "$dialog" key Return
    wait_for recorded $reports
done
shoot compare
press ctrl+4 && sleep 2 && press Down Down Down Down Down Down && shoot history
quit
