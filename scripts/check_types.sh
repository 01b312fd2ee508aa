#!/bin/sh
# check_types.sh BUILD_FOLDER: checks a new game against its stubs, and the engine's Lua against its annotations.
set -eu

# Debian does not package lua-language-server; conda-forge does.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/cgame/lua-language-server"
PATH="$PATH:$tools/bin"
if ! command -v lua-language-server >/dev/null; then
    if ! command -v micromamba >/dev/null; then
        echo "Please install lua-language-server, or micromamba so that make can." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$tools" --override-channels -c conda-forge \
        lua-language-server >&2
fi

echo lua-language-server
mkdir -p "$1/lint"
logs=$(cd "$1/lint" && pwd)

# check FOLDER: prints what is wrong there, and fails if anything is.
check() {
    lua-language-server --check="$1" --checklevel=Warning --logpath="$logs" --metapath="$logs/meta" \
        >"$logs/report" 2>&1 && return
    tr '\r' '\n' <"$logs/report" | grep -v '^[>=]* *[0-9]*/[0-9]*\|^ *$'
    return 1
}

game="$logs/game"
rm -rf "$game"
"$1/cgame" new "$game" >/dev/null
check "$game"

cp tests/fixtures/mistakes.lua "$game"
found=$(check "$game" | grep -o 'mistakes\.lua:[0-9]*' | cut -d : -f 2 | sort -nu | xargs)
marked=$(grep -n -- '-- wrong$' tests/fixtures/mistakes.lua | cut -d : -f 1 | xargs)
if [ "$found" != "$marked" ]; then
    echo "tests/fixtures/mistakes.lua: the stubs object to lines $found, instead of $marked" >&2
    exit 1
fi

# The language server reports nothing in a library, so the stubs are checked again as a script.
mv "$game/.stubs/cgame.lua" "$game/mistakes.lua"
check "$game"

check "$PWD"
