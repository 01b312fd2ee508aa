#!/bin/sh
# package.sh PORTABLE_FOLDER OUTPUT_FOLDER: writes a tarball and a .deb of the portable runtimes.
set -eu
umask 022

program=$1/cgame
output=$2
version=$("$program" --version | cut -d ' ' -f 2)
name=cgame-$version-linux-$(uname -m)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$output" "$stage/deb/DEBIAN"

# The program is itself the Linux runtime.
scripts/install/install.sh add "$stage/$name" "$program" "$program.exe"
rm "$stage/$name/lib/cgame/installed-files"
tar -C "$stage" --owner=0 --group=0 --sort=name -czf "$output/$name.tar.gz" "$name"
echo "$output/$name.tar.gz"

usr=$stage/deb/usr
mv "$stage/$name" "$usr"
mv "$usr/share/zsh/site-functions" "$usr/share/zsh/vendor-completions"
gzip -9n "$usr/share/man/man1/cgame.1"
architecture=$(dpkg --print-architecture)
cat > "$stage/deb/DEBIAN/control" <<END
Package: cgame
Version: $version
Architecture: $architecture
Maintainer: the cgame authors
Installed-Size: $(du -sk "$usr" | cut -f 1)
Depends: libc6 (>= $(scripts/oldest_glibc.sh "$program")), libgl1, libegl1
Recommends: libxcursor1, libxext6, libxfixes3, libxi6, libxrandr2, libxss1, libpulse0 | libasound2
Section: games
Priority: optional
Description: 2D game runtime for Lua
 Runs games written in Lua, and makes one executable of a game for Linux or Windows.
END
deb=$output/cgame_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build "$stage/deb" "$deb" > /dev/null
echo "$deb"
