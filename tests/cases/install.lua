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
