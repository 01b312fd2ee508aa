-- Installing, the man page and completion, and fusing without a portable runtime.
local shell = require("shell")
local t = require("cases")

local prefix = t.folder({ ["bin/other"] = "", ["share/cgame/slot.save.json"] = "{}" }, "it's a préfix")
local cgame = prefix .. "/bin/cgame"

local function install(action)
  t.succeeds(t.execute { "scripts/install/install.sh", action, prefix, t.binary })
end

local function complete(...)
  local script = '. "$0"; COMP_WORDS=(cgame "$@"); COMP_CWORD=$#; _cgame; echo "${COMPREPLY[*]}"'
  local path = prefix .. "/share/bash-completion/completions/cgame"
  return t.succeeds(t.execute { "bash", "-c", script, path, cwd = t.folder { ["fun/main.lua"] = "" }, ... })
end

install("add")

t.test("the man page has each command and option of the help", function()
  local page = shell.read(prefix .. "/share/man/man1/cgame.1"):gsub("\\%-", "-")
  local help = t.succeeds(t.cgame { "--help" })
  for word in help:gmatch("[%w-]+") do
    t.contains(page, word == "usage" and "" or word)
  end
end)

t.test("the installed manual links to the installed examples", function()
  local docs = prefix .. "/share/doc/cgame/docs/"
  local target = shell.read(docs .. "maps.md"):match("%]%(([^)]*examples/map)%)")
  assert(shell.exists(docs .. target .. "/main.lua"), target)
end)

t.test("bash completes commands, each one's options, and targets", function()
  t.equal(complete("fu"), "fuse fun\n")
  t.equal(complete("fuse", "fun", "-"), "-o --target\n")
  t.equal(complete("fuse", "fun", "--target", "w"), "windows\n")
  t.equal(complete("fun", "--sc"), "--screenshot\n")
end)

t.test("with no runtime for Windows, fuse says how to get one", function()
  local game = t.folder { ["main.lua"] = "" }
  t.fails(t.execute { cgame, "fuse", game, "-o", "a", "--target", "windows", cwd = game }, "make portable")
  t.fails(t.execute { cgame, "fuse", game, "-o", "a.EXE", cwd = game }, "no portable runtime for windows")
  t.fails_with(2, t.execute { cgame, "fuse", game, "-o", "a", "--target", "window", cwd = game }, "'windows'")
  t.equal(shell.lines("ls -A " .. shell.quote(game)), { "main.lua" })
end)

t.test("fuse warns when players would need libraries, and the game prints its licences", function()
  local fused = t.folder() .. "/game"
  local said = t.succeeds(t.execute { cgame, "fuse", t.folder { ["main.lua"] = "" }, "-o", fused })
  t.equal(said:find("shared libraries.*make portable") == nil, t.is_portable)
  t.contains(t.succeeds(t.execute { fused, "--licenses" }), "the cgame authors", "Bitstream")
end)

t.test("installing twice and uninstalling leaves only others' files", function()
  install("add")
  install("remove")
  t.equal(shell.lines("cd " .. shell.quote(prefix) .. " && find . -type f | sort"),
    { "./bin/other", "./share/cgame/slot.save.json" })
  t.equal(shell.exists(prefix .. "/lib/cgame"), false)
end)

t.test("libraries' sources are found under their makers' names, and missing ones are named", function()
  local folder = t.folder()
  for name in ([[LuaJIT-2.1 zlib-1.3.1 zstd-1.5.6 expat-2.6.2 jansson-2.14 physfs-release-3.2.0 Chipmunk-7.0.3
    freetype-2.13.2 libpng-1.6.43 libjpeg-turbo-3.0.3 libwebp-1.4.0 libogg-1.3.5 libvorbis-1.3.7 libsamplerate-0.2.2
    SDL2-2.30.5 SDL2_image-2.8.2]]):gmatch("%S+") do
    shell.write(("%s/%s/README"):format(folder, name), "")
  end
  t.fails(t.execute { "luajit", "scripts/portable/build_libraries.lua", "linux", t.folder(), t.folder(), folder },
    "lacks the unpacked sources of: libFLAC SDL2_mixer\n")
end)
