#!/bin/sh
# later_luajit.sh FOLDER: if the machine's LuaJIT is a beta, builds a later one there and prints a makefile that uses it.
# The betas, such as Debian 12's, compile some plain Lua to code that crashes or gives wrong results: see tests/cases/jit.lua.
set -eu

case $(pkg-config --modversion luajit) in
*beta*) ;;
*) exit 0 ;;
esac

mkdir -p "$1"
folder=$(realpath "$1")
source=$folder/source
log=$folder/build.log

build() {
    echo "fetch and build LuaJIT" >&2
    rm -rf "$source" "$folder"/luajit*/
    scripts/fetch_sources.sh --later "$folder" luajit > "$log" 2>&1 &&
        mv "$folder"/luajit*/ "$source" &&
        test -f "$source/src/luajit_rolling.h" &&
        MAKEFLAGS='' make -C "$source/src" -j"$(getconf _NPROCESSORS_ONLN)" BUILDMODE=static \
            CC="${CC:-cc}" CFLAGS='' CPPFLAGS='' LDFLAGS='' TARGET_STRIP=true >> "$log" 2>&1 &&
        printf '==== LuaJIT ====\n\n%s\n\n%s\n' "$(cat "$source/COPYRIGHT")" \
            "The other libraries are the machine's own, and come with their licences." > "$source/licenses.txt"
}

if [ ! -f "$source/licenses.txt" ] && ! build; then
    echo "Can't build a later LuaJIT (see $log), so this build has one that may crash." \
        "When that is mended, run make clean." >&2
    exit 0
fi

echo "LIBRARY_CFLAGS := -isystem $1/source/src \$(LIBRARY_CFLAGS)"
echo "LIBRARY_LIBS := $1/source/src/libluajit.a \$(filter-out -lluajit-5.1,\$(LIBRARY_LIBS))"
echo "LUAJIT = LUA_PATH='$1/source/src/?.lua' $1/source/src/luajit"
echo "LUAJIT_LICENSE = $1/source/licenses.txt"
