#!/bin/sh
# install.sh add PREFIX PROGRAM [PORTABLE_RUNTIME...]: installs cgame, over an earlier one.
# install.sh remove PREFIX: removes the files that were installed, and no others.
set -eu
umask 022

action=$1
prefix=$2
shift 2
list=lib/cgame/installed-files

# put PATH [MODE]: installs what is on stdin.
put() {
    install -D -m "${2:-644}" /dev/stdin "$prefix/$1"
    echo "$1" >> "$prefix/$list"
}

# Only cgame's own folders go with their last file: bin/ and share/ are everyone's.
remove() {
    while read -r path; do
        rm -f -- "$prefix/$path"
    done < "$prefix/$list"
    rm "$prefix/$list"
    for folder in lib/cgame share/cgame share/doc/cgame; do
        [ ! -d "$prefix/$folder" ] || find "$prefix/$folder" -type d -empty -delete
    done
}

describe() {
    text=$("$program" --help | luajit scripts/install/describe.lua "$1" "$version")
    printf '%s\n' "$text" | put "$2"
}

add() {
    program=$1
    shift
    version=$("$program" --version | cut -d ' ' -f 2)
    stubs=$("$program" api --stubs)
    mkdir -p -- "$prefix/lib/cgame"
    put bin/cgame 755 < "$program"
    for runtime; do
        put "lib/cgame/${runtime##*/}" 755 < "$runtime"
    done
    describe man share/man/man1/cgame.1
    describe bash share/bash-completion/completions/cgame
    describe zsh share/zsh/site-functions/_cgame
    describe fish share/fish/vendor_completions.d/cgame.fish
    printf '%s\n' "$stubs" | put share/cgame/stubs/cgame.lua
    "$program" --licenses | put share/doc/cgame/copyright
    find assets/examples -type f ! -path '*/.*' | while read -r path; do
        put "share/cgame/${path#assets/}" < "$path"
    done
    find README.md CHANGELOG.md docs -type f | while read -r path; do
        case $path in
            *.md) sed 's|\(](\(\.\./\)*\)assets/examples|\1../../cgame/examples|g' "$path" ;;
            *) cat "$path" ;;
        esac | put "share/doc/cgame/$path"
    done
}

if [ -f "$prefix/$list" ]; then
    remove
elif [ "$action" = remove ]; then
    echo "cgame is not installed in $prefix" >&2
fi
if [ "$action" = add ]; then
    add "$@"
fi
