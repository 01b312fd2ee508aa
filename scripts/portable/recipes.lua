-- The libraries of a portable runtime, each after those that it needs, with only what cgame uses.
-- The decoders are those of Debian's build, but for MP3's: mpg123 is under the LGPL.
-- Paths are shell patterns, from the library's source folder; $build is where it is built.

---@class Recipe
---@field name string
---@field debian string Debian's source package
---@field is_later boolean? it may have to come from a later release: see scripts/later_luajit.sh
---@field folder string a Lua pattern for the start of its folder's name, in lower case
---@field licenses string the files that hold its terms
---@field credit string? what its terms ask to be said
---@field only string? the one target that has it
---@field needs string[]?
---@field files string? C files to compile, where that is all that its own build would do
---@field except string? a pattern of grep's, for files to leave out
---@field addition string? a C file of this folder, to compile with them
---@field flags string? for the compiler
---@field cmake string? options for its own build
---@field goal string? what to ask its own build for
---@field script string? commands to run first
---@field archive string? what its own build makes
---@field headers table<string, string>? by the folder that they are included from

---@type Recipe[]
return {
  {
    name = "LuaJIT", debian = "luajit", is_later = true, folder = "luajit", licenses = "COPYRIGHT",
    script = [[cp -R . "$build"
      make -C "$build/src" -j"$jobs" BUILDMODE=static HOST_CC=cc CC="$CC" \
      TARGET_AR="$AR rcus" TARGET_STRIP=true TARGET_SYS="$system" CCDEBUG=
      cp -R "$build"/src/jit "$build"/src/luajit$suffix "$prefix/bin"]],
    archive = "$build/src/libluajit.a",
    headers = { ["."] = "$build/src/lua*.h src/lauxlib.h" },
  },
  {
    name = "zlib", debian = "zlib", folder = "zlib", licenses = "LICENSE",
    files = "*.c contrib/minizip/ioapi.c contrib/minizip/zip.c contrib/minizip/unzip.c", except = "^gz",
    headers = { ["."] = "zlib.h zconf.h contrib/minizip/ioapi.h contrib/minizip/*zip.h" },
  },
  {
    name = "Zstandard", debian = "libzstd", folder = "zstd", licenses = "LICENSE",
    files = "lib/common/*.c lib/decompress/*.c", flags = "-DZSTD_DISABLE_ASM",
    headers = { ["."] = "lib/zstd.h lib/zstd_errors.h" },
  },
  {
    name = "Expat", debian = "expat", folder = "expat", licenses = "COPYING expat/COPYING",
    -- Debian packs the whole repository, in which the library is one level down.
    script = [[test -d lib || cd expat
      touch "$build/expat_config.h"]],
    files = "lib/xmlparse.c lib/xmlrole.c lib/xmltok.c",
    flags = "-I$build -DXML_STATIC -DXML_DTD -DXML_GE -DXML_NS -DXML_CONTEXT_BYTES=1024 -DBYTEORDER=1234 "
      .. "-DXML_DEV_URANDOM -fno-strict-aliasing",
    headers = { ["."] = "lib/expat.h lib/expat_external.h" },
  },
  {
    name = "Jansson", debian = "jansson", folder = "jansson", licenses = "LICENSE",
    cmake = "-DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON",
    goal = "jansson", archive = "$build/lib/libjansson.a",
    headers = { ["."] = "$build/include/*.h" },
  },
  {
    name = "PhysicsFS", debian = "libphysfs", folder = "physfs", licenses = "LICENSE.txt",
    files = "src/*.c",
    flags = "-DPHYSFS_NO_CDROM_SUPPORT "
      .. ("7Z GRP WAD HOG MVL QPAK SLB ISO9660 VDF"):gsub("%w+", "-DPHYSFS_SUPPORTS_%0=0"),
    headers = { ["."] = "src/physfs.h" },
  },
  {
    name = "Chipmunk2D", debian = "chipmunk", folder = "chipmunk", licenses = "LICENSE.txt",
    files = "src/*.c", except = "cpHastySpace", flags = "-Iinclude",
    headers = { chipmunk = "include/chipmunk/*.h" },
  },
  {
    name = "FreeType", debian = "freetype", folder = "freetype", needs = { "zlib" },
    licenses = "docs/FTL.TXT src/bdf/README src/pcf/README",
    credit = "Portions of this software are copyright The FreeType Project. All rights reserved.\n"
      .. "Of its two licences, cgame takes the FreeType License.",
    cmake = "-DZLIB_INCLUDE_DIR=$prefix/include -DZLIB_LIBRARY=$prefix/lib/zlib.a "
      .. ("BZIP2 PNG HARFBUZZ BROTLI"):gsub("%w+", "-DFT_DISABLE_%0=ON"),
    goal = "freetype", archive = "$build/libfreetype.a",
    headers = { ["."] = "include/ft2build.h include/freetype" },
  },
  {
    name = "libpng", debian = "libpng1.6", folder = "png", licenses = "LICENSE", needs = { "zlib" },
    script = [[cp scripts/pnglibconf.h.prebuilt "$prefix/include/pnglibconf.h"]],
    files = "png*.c", except = "pngtest", flags = "-DPNG_ARM_NEON_OPT=0",
    headers = { ["."] = "png.h pngconf.h" },
  },
  {
    name = "libjpeg-turbo", debian = "libjpeg-turbo", folder = "jpeg", licenses = "LICENSE.md README.ijg",
    credit = "This software is based in part on the work of the Independent JPEG Group.",
    cmake = "-DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DCMAKE_INSTALL_PREFIX=$prefix",
    goal = "jpeg-static", archive = "$build/libjpeg.a",
    headers = { ["."] = "jpeglib.h jmorecfg.h jerror.h $build/jconfig.h" },
  },
  {
    name = "libwebp", debian = "libwebp", folder = "webp", licenses = "COPYING",
    files = "src/dec/*.c src/demux/*.c src/dsp/*.c src/utils/*.c", except = "enc|cost|ssim|mips|msa",
    headers = { webp = "src/webp/*.h" },
  },
  {
    name = "libogg", debian = "libogg", folder = "ogg", licenses = "COPYING",
    cmake = "-DBUILD_TESTING=OFF", goal = "ogg", archive = "$build/libogg.a",
    headers = { ogg = "include/ogg/*.h $build/include/ogg/*.h" },
  },
  {
    name = "libvorbis", debian = "libvorbis", folder = "vorbis", licenses = "COPYING", needs = { "libogg" },
    files = "lib/*.c", except = "barkmel|psytune|tone|vorbisenc", flags = "-Iinclude",
    headers = { vorbis = "include/vorbis/*.h" },
  },
  {
    -- Only its programs are under the GPL.
    name = "libFLAC", debian = "flac", folder = "flac", licenses = "COPYING.Xiph",
    cmake = "-DWITH_OGG=OFF -DWITH_ASM=OFF -DINSTALL_MANPAGES=OFF -DWITH_STACK_PROTECTOR=OFF -DWITH_FORTIFY_SOURCE=OFF "
      .. ("CXXLIBS PROGRAMS EXAMPLES TESTING DOCS"):gsub("%w+", "-DBUILD_%0=OFF"),
    goal = "FLAC", archive = "$build/src/libFLAC/libFLAC.a",
    headers = { FLAC = "include/FLAC/*.h" },
  },
  {
    name = "libsamplerate", debian = "libsamplerate", folder = "samplerate", licenses = "COPYING",
    files = "src/*.c",
    flags = [[-Iinclude -DENABLE_SINC_FAST_CONVERTER -DHAVE_STDBOOL_H -DCPU_CLIPS_POSITIVE=0 -DCPU_CLIPS_NEGATIVE=0 \
      -DPACKAGE='"libsamplerate"' -DVERSION='""']],
    headers = { ["."] = "include/samplerate.h" },
  },
  {
    name = "SDL2", debian = "libsdl2", folder = "sdl2?%-%d", needs = { "libsamplerate" },
    licenses = "LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE",
    -- So that on Windows too, scripts can reach it through the FFI.
    script = 'test $system = Linux || CFLAGS="$CFLAGS -DDLL_EXPORT"',
    cmake = "-DSDL_LIBSAMPLERATE=ON -DCMAKE_DISABLE_FIND_PACKAGE_SampleRate=ON "
      .. ("SHARED TEST LIBSAMPLERATE_SHARED RENDER RENDER_D3D VULKAN KMSDRM RPI VIVANTE OSS JACK ESD ARTS NAS SNDIO "
        .. "HIDAPI_LIBUSB RPATH"):gsub("[%w_]+", "-DSDL_%0=OFF"),
    goal = "SDL2-static", archive = "$build/libSDL2.a",
    headers = { ["."] = "$build/include/*.h $build/include/SDL2/*.h $build/include-config-*/*.h "
      .. "$build/include-config-*/SDL2/*.h" },
  },
  {
    name = "SDL2_image", debian = "libsdl2-image", folder = "sdl2?[-_]image", licenses = "LICENSE.txt",
    needs = { "SDL2", "libpng", "libjpeg-turbo", "libwebp" },
    credit = "It includes the QOI decoder, copyright (c) 2021 Dominic Szablewski, under the MIT licence,\n"
      .. "whose terms are those given for Jansson.",
    files = "IMG*.c src/IMG*.c",
    flags = "-Iinclude -DSDL_IMAGE_SAVE_JPG=0 " .. ("BMP GIF JPG PNG QOI TGA WEBP"):gsub("%w+", "-DLOAD_%0"),
    headers = { ["."] = "SDL_image.h include/SDL_image.h" },
  },
  {
    name = "SDL2_mixer", debian = "libsdl2-mixer", folder = "sdl2?[-_]mixer",
    licenses = "LICENSE.txt src/codecs/dr_libs/LICENSE", needs = { "SDL2", "libvorbis", "libFLAC" },
    files = "src/*.c src/codecs/*.c", except = "music_drmp3", addition = "gapless_mp3.c",
    flags = "-Iinclude -Isrc -Isrc/codecs -DFLAC__NO_DLL "
      .. ("WAV OGG FLAC_LIBFLAC MP3_DRMP3 MP3_MINIMP3"):gsub("[%w_]+", "-DMUSIC_%0"),
    headers = { ["."] = "include/SDL_mixer.h" },
  },
  {
    -- The compiler links it by itself.
    name = "mingw-w64", debian = "mingw-w64", folder = "mingw%-w64", only = "windows",
    licenses = "COPYING.MinGW-w64-runtime/COPYING.MinGW-w64-runtime.txt",
  },
}
