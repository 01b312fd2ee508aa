#!/bin/sh
# fetch_sources.sh [--later] FOLDER PACKAGE...: unpacks the distribution's source packages into FOLDER.
# apt gets a private copy of the machine's own list of sources, so this needs no root and changes nothing.
# With --later, a release whose LuaJIT is a beta gives way to the first whose is not.
set -eu

releases=''
if [ "$1" = --later ]; then
    releases='s/ (bullseye|bookworm)/ trixie/g; s/ (focal|jammy)/ noble/g'
    shift
fi

folder=$1
shift
apt=$folder/.apt
rm -rf "$apt"
mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache" "$apt/unpacked"

for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    [ -f "$list" ] || continue
    sed -E -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' -e "$releases" \
        "$list" > "$apt/parts/${list##*/}"
done

private_apt() {
    apt-get -q -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$apt/parts" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt/cache" -o Acquire::Retries=2 "$@"
}

# Other people's repositories often have no sources.
private_apt update || true
cd "$apt/unpacked"
private_apt source --only-source "$@"
# Only now, so that an interrupted download leaves no half of a library.
mv ./*/ "$folder"
rm -rf "$apt"
