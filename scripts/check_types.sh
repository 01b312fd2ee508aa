#!/bin/sh
# check_types.sh BUILD_FOLDER: checks the engine's Lua against its annotations.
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
if ! lua-language-server --check="$PWD" --checklevel=Warning --logpath="$logs" \
    --metapath="$logs/meta" >"$logs/report" 2>&1; then
    tr '\r' '\n' <"$logs/report" | grep -v '^[>=]* *[0-9]*/[0-9]*\|^ *$'
    exit 1
fi
