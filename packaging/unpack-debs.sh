# shellcheck shell=bash disable=SC2154 # setup.sh sets $tools.
# Part of setup.sh, for a user who cannot become root: apt downloads and verifies the packages that the
# system lacks, and they are unpacked into a folder of the user's.

unpacked=$tools/debian

is_unpacked() { grep -qxF -e "$1" "$unpacked/packages" 2>/dev/null; }

use_unpacked_debs() {
    if [[ -f $unpacked/env.sh ]]; then
        # shellcheck source=/dev/null
        source "$unpacked/env.sh"
    fi
}

user_apt() {
    apt-get -qq -o Debug::NoLocking=true -o "Dir::State::Lists=$unpacked/apt/lists" \
        -o "Dir::Cache=$unpacked/apt/cache" "$@"
}

# Packages expect to be at /, beside those that the system already has.
relocate_unpacked() {
    local link target script
    while IFS= read -r -d '' link; do
        target=$(readlink "$link")
        if [[ $target == /* && $target != "$unpacked"/* ]]; then
            if [[ -e $unpacked$target || -L $unpacked$target ]]; then ln -sfn "$unpacked$target" "$link"; fi
        elif [[ ! -e $link ]]; then
            target=$(realpath -m "$link")
            if [[ -e ${target#"$unpacked"} ]]; then ln -sfn "${target#"$unpacked"}" "$link"; fi
        fi
    done < <(find "$unpacked/usr" -type l -print0)

    for script in "$unpacked"/usr/lib/*/lib[cm].{so,a}; do
        if grep -qsI 'GNU ld script' "$script"; then
            sed -i -E "s# (/usr/lib/[^ ]+\.a)# \"$unpacked\1\"#g" "$script"
        fi
    done
    if [[ -f $unpacked/usr/bin/chromium ]]; then
        sed -i -E "s#([ =\"])(/usr/lib/|/etc/chromium)#\1$unpacked\2#g" "$unpacked/usr/bin/chromium"
    fi
    # What update-alternatives would have made.
    if [[ -e $unpacked/usr/bin/g++ ]]; then ln -sf g++ "$unpacked/usr/bin/c++"; fi
}

write_unpacked_environment() {
    local libraries
    libraries=$(echo /usr/lib/*-linux-gnu*)
    libraries=${libraries%% *}
    printf 'atlas_debs=%q\natlas_arch=%q\n' "$unpacked" "${libraries##*/}" >"$unpacked/env.sh"
    cat >>"$unpacked/env.sh" <<'END'
atlas_libs=$atlas_debs/usr/lib/$atlas_arch
export PATH="$PATH:$atlas_debs/usr/bin"
export LD_LIBRARY_PATH="$atlas_libs:$atlas_libs/libproxy:$atlas_libs/pulseaudio:$atlas_debs/usr/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
export LIBRARY_PATH="$atlas_libs" CMAKE_PREFIX_PATH="$atlas_debs/usr"
export CXXFLAGS="-idirafter '$atlas_debs/usr/include/$atlas_arch' -idirafter '$atlas_debs/usr/include'"
export QT_PLUGIN_PATH="$atlas_libs/qt6/plugins"
[ -d /etc/fonts ] || export FONTCONFIG_FILE="$atlas_debs/fonts.conf"
END
    echo "<fontconfig><dir>$unpacked/usr/share/fonts</dir><cachedir prefix='xdg'>fontconfig</cachedir></fontconfig>" \
        >"$unpacked/fonts.conf"
}

# unpack_debs PACKAGE...
unpack_debs() {
    say "There is no sudo for you here, so they are unpacked into $unpacked"
    mkdir -p "$unpacked"/apt/{lists,cache/archives}/partial "$unpacked"/usr/{bin,lib}
    ln -sfn usr/bin "$unpacked/bin"
    ln -sfn usr/lib "$unpacked/lib"
    user_apt update || true
    user_apt install -y --download-only --no-install-recommends "$@"

    # The archives stay, so that a later call downloads and unpacks only what is new.
    local archive
    for archive in "$unpacked"/apt/cache/archives/*.deb; do
        if is_unpacked "${archive##*/}"; then continue; fi
        dpkg-deb --fsys-tarfile "$archive" | tar -x --keep-directory-symlink -C "$unpacked"
        echo "${archive##*/}" >>"$unpacked/packages"
    done
    relocate_unpacked
    write_unpacked_environment
    printf '%s\n' "$@" >>"$unpacked/packages"
    use_unpacked_debs
    say "To use cmake or the built programs outside these scripts, first run: source $unpacked/env.sh"
}
