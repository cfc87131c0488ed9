# shellcheck shell=bash
# Sourced by the other scripts: installs what they need and is missing, and nothing else.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${XDG_DATA_HOME:-$HOME/.local/share}/atlas-explorer

# PACKAGE, or PACKAGE:COMMAND where that command from any source will do.
build_packages=(
    g++:g++ cmake:cmake ninja-build:ninja ccache:ccache ca-certificates
    qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    qt6-qpa-plugins libgl-dev nlohmann-json3-dev libpugixml-dev libarchive-dev fonts-dejavu-core
)

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }

# shellcheck source=packaging/unpack-debs.sh
source "$root/packaging/unpack-debs.sh"
use_unpacked_debs

is_installed() {
    local package=${1%%:*}
    if [[ $1 == *:* ]] && have "${1#*:}"; then return 0; fi
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || is_unpacked "$package"
}

# need_packages PACKAGE[:COMMAND]...
need_packages() {
    if ! have apt-get; then
        say "This is not Debian, so nothing is installed for you. You need the equivalents of: ${*%%:*}"
        return
    fi
    local each missing=() as_root=()
    for each in "$@"; do
        is_installed "$each" || missing+=("${each%%:*}")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        as_root=(sudo)
        say "Missing from Debian: ${missing[*]}"
        if ! { have sudo && { sudo -n true 2>/dev/null || sudo -v; }; }; then
            unpack_debs "${missing[@]}"
            return
        fi
    fi
    say "Installing with apt-get: ${missing[*]}"
    # One unreachable source need not stop us; the install fails if it matters.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=300 install -y -qq --no-install-recommends "${missing[@]}"
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# from_conda_forge SPEC FOLDER REMEDY
from_conda_forge() {
    if ! find_conda >/dev/null && apt-cache show micromamba >/dev/null 2>&1; then
        need_packages micromamba
    fi
    local conda
    conda=$(find_conda) || die "$3 Or put micromamba, mamba or conda on PATH, and this script will" \
        "fetch '$1' from conda-forge. Neither needs root. Then run this command again."
    say "Installing $1 from conda-forge into $2"
    rm -rf "$2" # What an interrupted attempt left.
    "$conda" create --yes --quiet --prefix "$2" --override-channels --channel conda-forge "$1"
}

is_sdk() { "$1" --list-sdks 2>/dev/null | grep -q '^10\.'; }

# Sets $dotnet, and the environment so that our programs and tests choose the same one.
need_dotnet() {
    local ours=$tools/dotnet/lib/dotnet/dotnet
    for dotnet in ${DOTNET_ROOT:+"$DOTNET_ROOT/dotnet"} "$(command -v dotnet)" "$ours" ""; do
        if is_sdk "$dotnet"; then break; fi
    done
    if [[ -z $dotnet ]]; then
        from_conda_forge 'dotnet-sdk=10' "$tools/dotnet" \
            "The .NET 10 SDK is missing, and Debian has no package of it. Install it so that 'dotnet' is on PATH."
        dotnet=$ours
    fi
    DOTNET_ROOT=$(dirname "$(readlink -f "$dotnet")")
    export DOTNET_ROOT PATH="$DOTNET_ROOT:$PATH" DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1
}

# configure_release [CMAKE-ARGUMENT...], and leaves us in the checkout.
configure_release() {
    need_packages "${build_packages[@]}"
    need_dotnet
    cd "$root" || exit
    cmake --preset release --log-level=WARNING "-DDOTNET=$dotnet" "$@"
}
