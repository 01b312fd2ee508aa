#!/bin/sh
# Debian 12's LuaJIT, of March 2022, now and then compiles `pairs` and `next` to code that crashes on x86-64
# (LuaJIT's issue 829). The same Debian packages a later one as luajit2, but installing that would remove the first.
#
# pick_luajit.sh package: prints the name of the source package to build from.
# pick_luajit.sh unpack FOLDER: if that is luajit2, unpacks it there and prints a makefile that links it in.
set -eu

installed=$(dpkg-query -W -f '${Version}' libluajit-5.1-dev 2>/dev/null || true)
case $installed in
*git20220320*) package=luajit2 ;;
*) package=luajit ;;
esac

if [ "$1" = package ]; then
    echo $package
    exit
fi
[ $package = luajit2 ] || exit 0

mkdir -p "$2/lists/partial"
cd "$2"
download() {
    apt-get -qq -o APT::Sandbox::User="$(id -un)" "$@" download libluajit2-5.1-dev libluajit2-5.1-common >&2
}
# The machine may have no package lists, and fetching its own would need root.
own_lists="-o Dir::State::Lists=$PWD/lists -o Dir::Cache=$PWD/lists"
# shellcheck disable=SC2086
if [ ! -f licenses.txt ] && ! download && ! { apt-get -qq $own_lists update >&2 && download $own_lists; }; then
    echo "Can't download luajit2, so this build has a LuaJIT that may crash. When apt works, run make clean." >&2
    exit 0
fi
if [ ! -f licenses.txt ]; then
    for archive in ./*.deb; do
        dpkg-deb --extract "$archive" .
    done
    printf '==== LuaJIT ====\n\n%s\n\nThe other libraries are the machine'\''s own, and come with their licences.\n' \
        "$(cat usr/share/doc/libluajit2-5.1-common/copyright)" > licenses.txt
fi

echo "LIBRARY_LIBS := $2/$(echo usr/lib/*/libluajit-5.1.a) \$(filter-out -lluajit-5.1,\$(LIBRARY_LIBS))"
echo "LUAJIT = LUA_PATH='$2/$(echo usr/share/luajit-*)/?.lua' luajit"
echo "LUAJIT_LICENSE = $2/licenses.txt"
