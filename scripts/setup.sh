#!/bin/sh
# setup.sh JOB: makes sure that the machine has what a job needs: build, test, lint, bench, portable-linux,
#   portable-windows, test-portable or test-bare. On Debian and Ubuntu it installs what is missing;
#   elsewhere it names it.
# setup.sh print-libraries: prints the compiler's and linker's flags as a makefile.
set -eu

# Each need is HOW:WHAT:DEBIAN_PACKAGE.
LIBRARIES="
    pkg-config:luajit:libluajit-5.1-dev
    pkg-config:sdl2:libsdl2-dev
    pkg-config:SDL2_image:libsdl2-image-dev
    pkg-config:SDL2_mixer:libsdl2-mixer-dev
    pkg-config:expat:libexpat1-dev
    pkg-config:freetype2:libfreetype-dev
    pkg-config:physfs:libphysfs-dev
    pkg-config:minizip:libminizip-dev
    pkg-config:zlib:zlib1g-dev
    pkg-config:libzstd:libzstd-dev
    pkg-config:jansson:libjansson-dev"
BUILD="
    program:${CC:-cc}:gcc program:pkg-config:pkg-config program:luajit:luajit debian:dpkg-source:dpkg-dev
    font:DejaVuSans.ttf:fonts-dejavu-core debian:libc:libc6-dev header:chipmunk/chipmunk.h:libchipmunk-dev
    debian:OpenGL:libgl1 debian:EGL:libegl1 debian:Mesa:libgl1-mesa-dri $LIBRARIES"
DISPLAY_SERVER="program:Xvfb:xvfb program:xvfb-run:xvfb program:xauth:xauth"
TEST="$DISPLAY_SERVER program:xdotool:xdotool program:zip:zip program:strip:binutils"
LINT="program:clang-format:clang-format program:clang-tidy:clang-tidy program:luacheck:lua-check"
PORTABLE="program:cmake:cmake program:ninja:ninja-build program:g++:g++ program:flock:util-linux
    program:objdump:binutils"
WINDOWS="program:x86_64-w64-mingw32-g++:g++-mingw-w64-x86-64-win32"
# Without its preloader, Wine now and then finds its own heap at an address that it needs, and fails to start.
WINE="program:wine:wine debian:wine64:wine64 debian:wine64-preloader:wine64-preloader program:wrestool:icoutils"
BENCH="$DISPLAY_SERVER program:love:love"

has_program() {
    command -v "${1%% *}" >/dev/null 2>&1
}

find_font() {
    find /usr/share/fonts /usr/local/share/fonts "$HOME/.local/share/fonts" -name "$1" 2>/dev/null |
        sort | head -n 1
}

is_met() {
    case $1 in
    program) has_program "$2" ;;
    pkg-config) has_program pkg-config && pkg-config --exists "$2" ;;
    header) echo "#include <$2>" | ${CC:-cc} -E - >/dev/null 2>&1 ;;
    font) [ -n "$(find_font "$2")" ] ;;
    debian) ! has_program apt-get || dpkg-query -W -f '${Status}' "$3" 2>/dev/null | grep -q 'ok installed' ;;
    esac
}

field() {
    echo "$1" | cut -d : -f "$2"
}

unmet() {
    for need in $1; do
        is_met "$(field "$need" 1)" "$(field "$need" 2)" "$(field "$need" 3)" || echo "$need"
    done
}

install_packages() {
    as_root=""
    [ "$(id -u)" = 0 ] || as_root=sudo
    echo "Installing:" "$@" >&2
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

require() {
    missing=$(unmet "$1")
    if [ -n "$missing" ] && has_program apt-get; then
        # shellcheck disable=SC2046
        install_packages $(field "$missing" 3) || true
        missing=$(unmet "$1")
    fi
    [ -z "$missing" ] && return
    echo "Please install what is missing, then run make again:" >&2
    for need in $missing; do
        echo "  $(field "$need" 2) (Debian's package: $(field "$need" 3))" >&2
    done
    exit 1
}

print_libraries() {
    names=$(for need in $LIBRARIES; do field "$need" 2; done)
    # As system headers, so that their warnings are not ours.
    # shellcheck disable=SC2086
    echo "LIBRARY_CFLAGS = $(pkg-config --cflags $names | sed -E 's/(^| )-I/\1-isystem /g')"
    # Chipmunk has no pkg-config file.
    # shellcheck disable=SC2086
    echo "LIBRARY_LIBS = $(pkg-config --libs $names) -lchipmunk"
    echo "DEFAULT_FONT = $(find_font DejaVuSans.ttf)"
}

case ${1:-} in
build) require "$BUILD" ;;
test) require "$TEST" ;;
lint) require "$LINT" ;;
portable-linux) require "$PORTABLE" ;;
portable-windows) require "$PORTABLE $WINDOWS" ;;
test-portable) require "$TEST $WINE" ;;
test-bare) require "program:debootstrap:debootstrap" ;;
bench) require "$BENCH" ;;
print-libraries) print_libraries ;;
*)
    echo "usage: $0 JOB|print-libraries" >&2
    exit 2
    ;;
esac
