#!/usr/bin/env bash
# lint.sh [FOLDER...]: formatting, include cycles, clang-tidy, shellcheck, actionlint, ESLint and tsc, on the
# whole project or on folders named from its top. Runs every linter before it fails.
set -euo pipefail
# shellcheck source=packaging/setup.sh
source "$(dirname "$0")/setup.sh"

folders=("${@%/}")
(($#)) || folders=(app core docs gui packaging resources tests translations .ci .github)
failed=()

# list NAME-PATTERN... fills $files from the chosen folders.
list() {
    local pattern
    files=()
    for pattern in "$@"; do
        mapfile -t -O "${#files[@]}" files < <(find "${folders[@]}" -type f -name "$pattern" | sort)
    done
    ((${#files[@]}))
}

# check NAME COMMAND...
check() {
    say "$1"
    "${@:2}" || failed+=("$1")
}

# The release build's units: one for each folder, which parses Qt once for all its files, and the mains.
tidy_units() {
    local unit folder
    sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/release/compile_commands.json | sort -u |
        while IFS= read -r unit; do
            for folder in "${folders[@]}"; do
                if [[ $unit == "$root/$folder/"* ]] ||
                    { [[ $unit == */Unity/* ]] && grep -qF "\"$root/$folder/" "$unit"; }; then
                    printf '%s\0' "$unit"
                    break
                fi
            done
        done
}

tidy() {
    tidy_units | xargs -0 -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
        clang-tidy -p build/release --quiet --config-file=.clang-tidy 2>&1 | sed '/ warnings\{0,1\} generated\.$/d'
}

cd "$root"
for folder in "${folders[@]}"; do
    [[ -d $folder ]] || die "there is no folder '$folder' in $root"
done

if list '*.cpp' '*.h'; then
    need_packages clang-format:clang-format clang-tidy:clang-tidy
    check clang-format clang-format --dry-run --Werror "${files[@]}"
    check folder-cycles packaging/folder-cycles.sh core gui
    # shellcheck disable=SC2119 # Our arguments are not for CMake.
    configure_release >/dev/null
    cmake --build --preset release --target autogen >/dev/null # The tests include their .moc files.
    check clang-tidy tidy
fi

if list '*.sh' run; then
    need_packages shellcheck:shellcheck
    check shellcheck shellcheck --external-sources "${files[@]}"
fi

if list '*.yml'; then
    PATH=$PATH:$tools/actionlint/bin
    have actionlint || from_conda_forge actionlint "$tools/actionlint" "actionlint is missing. Put it on PATH."
    check actionlint actionlint "${files[@]}"
fi

if list '*.js'; then
    need_packages nodejs:node npm:npm
    mkdir -p build/lint
    if ! cmp -s packaging/lint/package.json build/lint/package.json || [[ ! -d build/lint/node_modules/.bin ]]; then
        say "Installing ESLint and TypeScript into build/lint"
        cp packaging/lint/package.json build/lint
        npm install --prefix build/lint --no-audit --no-fund --ignore-scripts --loglevel=error
    fi
    cp packaging/lint/eslint.config.mjs build/lint # Beside the modules that it imports.
    check eslint build/lint/node_modules/.bin/eslint --config build/lint/eslint.config.mjs "${files[@]}"
    if [[ " ${files[*]}" == *" resources/dashboard/"* ]]; then
        check tsc build/lint/node_modules/.bin/tsc --allowJs --checkJs --noEmit --strict --target es2022 \
            --lib es2022,dom,dom.iterable resources/dashboard/*.js
    fi
fi

((${#failed[@]} == 0)) || die "findings from: ${failed[*]}"
say "No findings"
