local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local function new_game()
  return t.folder({
    ["conf.lua"] = "return { width = 32, height = 32 }",
    ["main.lua"] = "-- a secret comment\n" .. t.init [[
      block:spawn("ship")
      print(cs.game.id)
      if cg.args[1] then block:add("bomb") end]],
    ["components/bomb.lua"] = t.init("error('boom')"),
    ["blocks/ship.lua"] = "return { transform = { x = 16, y = 16 }, sprite = { image = 'art/ship.png' } }",
    ["art/ship.png"] = t.fixture("arrow.png"),
    ["main.lua~"] = "-- a secret comment",
    [".git/config"] = "",
    ["art/.DS_Store"] = "",
  }, "rocket")
end

local function make(command, game, name)
  local output = t.folder() .. "/" .. name
  t.succeeds(t.cgame { command, game, "-o", output })
  return output
end

local function run_fused(path, ...)
  return t.execute { path, "--headless", "--steps", 1, ... }
end

local function list(folder)
  return table.concat(shell.lines("cd " .. shell.quote(folder) .. " && find . -type f | LC_ALL=C sort"), " ")
end

local function change(path, edit)
  shell.write(path, edit(shell.read(path)))
end

local function flip(bytes, place)
  return bytes:sub(1, place - 1) .. string.char(255 - bytes:byte(place)) .. bytes:sub(place + 1)
end

local BUILT = "./art/ship.png ./blocks/ship.lua ./cgame.manifest ./components/bomb.lua ./conf.lua ./main.lua"

t.test("a folder, an archive and a fused binary draw what the source does, under one id", function()
  local game = new_game()
  local expected = pictures.screenshot(game)
  for _, built in ipairs { make("build", game, "out"), make("build", game, "out.cgame") } do
    local actual, result = pictures.screenshot(built)
    t.equal({ actual:count_differences(expected, 0), result.out }, { 0, "rocket\n" })
    t.fails(t.play(built, 1, "--", "fail"), "components/bomb.lua:2: boom", "main.lua:5")
  end
  local fused, screenshot = make("fuse", make("build", game, "again.cgame"), "out"), t.folder() .. "/a.png"
  t.equal(t.succeeds(run_fused(fused, "--screenshot", screenshot)), "rocket\n")
  t.equal(pictures.load(screenshot):count_differences(expected, 0), 0)
  t.fails(run_fused(fused, "--", "fail"), "components/bomb.lua:2: boom")
  t.fails_with(2, t.execute { fused, "build", game }, "not an option")
end)

t.test("a build holds bytecode, and no source, dot-file or earlier output", function()
  local game = new_game()
  shell.must("ln -s .. " .. shell.quote(game .. "/art/loop"))
  t.succeeds(t.cgame { "fuse", game, "-o", game .. "/rocket" })
  t.succeeds(t.cgame { "build", game, "-o", game .. "/rocket.cgame" })
  t.succeeds(t.cgame { "build", game, "-o", game .. "/older" })
  t.succeeds(t.cgame { "build", game, "-o", game .. "/out" })
  t.succeeds(t.cgame { "build", ".", "-o", "out", cwd = game })
  t.equal(list(game .. "/out"), BUILT)
  t.equal(shell.read(game .. "/out/main.lua"):sub(1, 3), "\27LJ")
  t.lacks(shell.read(game .. "/out/main.lua"), "secret")
end)

t.test("building again removes stale files, and keeps others'", function()
  local game = new_game()
  shell.write(game .. "/old/level.lua", "")
  local output = make("build", game, "out")
  os.remove(game .. "/old/level.lua")
  shell.write(output .. "/notes.txt", "mine")
  t.succeeds(t.cgame { "build", game, "-o", output })
  t.equal(list(output), BUILT .. " ./notes.txt")
end)

t.test("a build overwrites nothing that it did not make", function()
  local game, other = new_game(), t.folder { ["main.lua"] = "precious" }
  local before = shell.read(game .. "/main.lua")
  t.fails(t.cgame { "build", game, "-o", game }, "own folder")
  t.fails(t.cgame { "build", game, "-o", other }, "not an earlier build")
  t.fails(t.cgame { "fuse", game, "-o", game .. "/main.lua" }, "would be overwritten")
  t.fails(t.cgame { "fuse", game, "-o", game }, "is a folder")
  t.equal({ shell.read(game .. "/main.lua"), shell.read(other .. "/main.lua") }, { before, "precious" })
end)

t.test("a syntax error in any script fails the build, and writes nothing", function()
  local game, output = new_game(), t.folder()
  shell.write(game .. "/lib/unused.lua", "\nif")
  shell.write(game .. "/blocks/other.lua", "return {")
  t.fails(t.cgame { "build", game, "-o", output .. "/out" }, "lib/unused.lua:2:", "blocks/other.lua:1:")
  t.fails(t.cgame { "fuse", game, "-o", output .. "/out" }, "lib/unused.lua:2:")
  t.equal(list(output), "")
end)

t.test("foreign or damaged bytecode is refused", function()
  local built = make("build", new_game(), "out")
  local good = shell.read(built .. "/main.lua")
  shell.write(built .. "/main.lua", "\27LJ\1" .. good:sub(5))
  t.fails(t.play(built), "main.lua", "another version of LuaJIT")
  shell.write(built .. "/main.lua", flip(good, 40))
  t.fails(t.play(built), "main.lua is damaged")
  t.fails(t.play { ["main.lua"] = "\27LuaQ\0\1\4" }, "another version")
  t.fails(t.play { ["main.lua"] = good:sub(1, 30) }, "damaged")
end)

t.test("a zip may hold the game in one top folder", function()
  local game = new_game()
  shell.write(game .. "/../__MACOSX/rocket/._main.lua", "")
  t.succeeds(t.execute { "zip", "-qr", "download.zip", "rocket", "__MACOSX", cwd = game .. "/.." })
  t.equal(t.succeeds(t.play(game .. "/../download.zip")), "rocket\n")
end)

t.test("letter case counts in an archive too", function()
  local game = t.folder { ["main.lua"] = "cs.image.load('a.png')", ["A.png"] = t.fixture("white.png") }
  t.fails(t.play(make("build", game, "out.cgame")), "letter case", "'A.png'")
end)

t.test("a damaged archive is refused, or is whole where it is read", function()
  local archive = make("build", new_game(), "out.cgame")
  local good, refusals = shell.read(archive), 0
  for place = 1, #good, math.ceil(#good / 40) do
    shell.write(archive, flip(good, place))
    local result = t.play(archive)
    assert(result.status == 1 and result.err ~= "" or t.succeeds(result) == "rocket\n", place)
    refusals = refusals + result.status
  end
  assert(refusals > 10)
  shell.write(archive, flip(good, good:match(".*()cgame%.manifest")))
  t.fails(t.play(archive), "out.cgame", "'cgame.manifest' is missing")
  for _, length in ipairs { 0, 10, #good - 10 } do
    shell.write(archive, good:sub(1, length))
    t.fails(t.play(archive), "out.cgame", "damaged")
  end
end)

t.test("a fused binary may be renamed, found on PATH or by a symlink, and signed", function()
  local fused, bin = make("fuse", new_game(), "out"), t.folder()
  shell.must(shell.join { "mv", fused, bin .. "/renamed" })
  shell.must(shell.join { "ln", "-s", bin .. "/renamed", fused })
  change(bin .. "/renamed", function(bytes) return bytes .. ("PK\5\6 signature"):rep(10000) end)
  t.equal(t.succeeds(run_fused(fused)), "rocket\n")
  local on_path = t.execute { "renamed", "--headless", "--steps", 1, env = "PATH=" .. bin .. ':"$PATH"' }
  t.equal(t.succeeds(on_path), "rocket\n")
end)

t.test("a fused binary that was truncated or stripped says so", function()
  local fused = make("fuse", new_game(), "out")
  shell.must(shell.join { "strip", "-o", fused .. "-stripped", fused })
  t.fails(run_fused(fused .. "-stripped"), "truncated or stripped")
  change(fused, function(bytes) return bytes:sub(1, -100) end)
  t.fails(run_fused(fused), "truncated or stripped")
  -- The game's place becomes the lowest 64-bit number.
  change(fused, function(bytes)
    return (bytes:gsub("(\1 cgame: the fused game is at \1.)........", "%1" .. ("\0"):rep(7) .. "\128", 1))
  end)
  t.fails(run_fused(fused), "truncated or stripped")
end)

t.test("formats that a shipped game could not read are refused while it is made", function()
  local game = { ["a.ogg"] = "OggS" .. ("\0"):rep(24) .. "OpusHead", ["a.ttf"] = "wOF2" .. ("\0"):rep(60),
    ["main.lua"] = "print(pcall(cs.clip.load, 'a.ogg')) print(pcall(cs.font.load, 'a.ttf', 12))" }
  t.contains(t.succeeds(t.play(game)), "it is Opus", "it is WOFF2")
end)
