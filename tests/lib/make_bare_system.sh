#!/bin/sh
# make_bare_system.sh FOLDER: a minimal Debian, as a player might have it: X11, Mesa and ALSA's library,
# but no SDL and no LuaJIT. Needs root. The folder is kept for the next run.
set -eu

[ ! -d "$1" ] || exit 0
mkdir -p "$1.partial"
echo "debootstrap $1"
# shellcheck disable=SC1091
. /etc/os-release
debootstrap --variant=minbase --include=libgl1,libegl1,libgl1-mesa-dri,libasound2 "$VERSION_CODENAME" "$1.partial" \
    > "$1.log"
rm "$1.partial"/var/cache/apt/archives/*.deb
mv "$1.partial" "$1"
