local shell = require("shell")
local t = require("cases")

local IMAGE = t.fixture("quarters.png")

local function load_image(path, files)
  files["main.lua"] = ("print(cs.image.load(%q).width)"):format(path)
  return t.play(files)
end

t.test("a BOM and CRLF change nothing, not even line numbers", function()
  local function windows(text)
    return "\239\187\191" .. text:gsub("\n", "\r\n")
  end
  local result = t.play {
    ["conf.lua"] = windows("return {\n rate = 50 }"),
    ["main.lua"] = windows("print(cs.timing.dt, require('a'))\n\nerror('here')"),
    ["a.lua"] = windows("return #[[a\nb]]"),
  }
  t.equal(result.out, "0.02\t3\n")
  t.fails(result, "main.lua:3: here")
end)

t.test("UTF-16 is named", function()
  t.fails(t.play { ["main.lua"] = "\255\254p\0r\0" }, "main.lua", "UTF-16")
end)

t.test("spaces, other scripts and symlinks work in any path", function()
  local elsewhere = t.folder { ["art/корабль 1.png"] = IMAGE, ["kinds/größe.lua"] = "component.props = { n = 2 }" }
  local game = t.folder({ ["main.lua"] = t.init [[
    print(cs.image.load("art/корабль 1.png").width, block:add("größe").n, cs.game.id)]] }, "mein Spiel 日本")
  shell.must(shell.join { "ln", "-s", elsewhere .. "/art", game .. "/art" })
  shell.must(shell.join { "ln", "-s", elsewhere .. "/kinds", game .. "/components" })
  t.equal(t.succeeds(t.play(game)), "8\t2\tmein Spiel 日本\n")
  t.succeeds(t.cgame { "fuse", game, "-o", game .. " ü" })
  t.equal(t.succeeds(t.execute { game .. " ü", "--headless", "--steps", 1 }), "8\t2\tmein Spiel 日本\n")
end)

t.test("a bad path names the cause", function()
  t.fails(load_image("ship.png", {}), "main.lua:1:", "'ship.png' is not in the game")
  t.fails(load_image("art/ship.png", { ["Art/Ship.PNG"] = IMAGE }), "letter case", "'Art/Ship.PNG'")
  t.fails(load_image("../ship.png", { ["../ship.png"] = IMAGE }), "outside the game")
  t.fails(load_image("art", { ["art/ship.png"] = IMAGE }), "not a file")
end)

t.test("a game's locale leaves the decimal point of the readers alone", function()
  local source = 'print(os.setlocale("C.UTF-8"), os.setlocale(nil, "ctype"), os.setlocale(nil, "numeric"))'
  t.equal(t.succeeds(t.play { ["main.lua"] = source }), "C.UTF-8\tC.UTF-8\tC\n")
end)

t.test("each image format loads, and is refused when cut at any length", function()
  local qoi = "qoif\0\0\0\2\0\0\0\1\4\0" .. "\254\255\0\0" .. "\192" .. ("\0"):rep(7) .. "\1"
  local files = { ["main.lua"] = [[
    for _, path in ipairs(cg.args) do
      local ok, result = pcall(cs.image.load, path)
      assert(ok == (path:find("whole") ~= nil) and (ok or result:find(path, 1, true)), path .. ": " .. tostring(result))
    end]] }
  local paths = {}
  for _, format in ipairs { "png", "jpg", "bmp", "gif", "tga", "webp", "qoi" } do
    local bytes = format == "qoi" and qoi or t.fixture("quarters." .. format)
    -- What follows the last pixel may go unread.
    for length = 0, #bytes - (format == "png" and 17 or 3), math.ceil(#bytes / 60) do
      paths[#paths + 1] = length .. "." .. format
      files[paths[#paths]] = bytes:sub(1, length)
    end
    paths[#paths + 1] = "whole." .. format
    files[paths[#paths]] = bytes
  end
  t.succeeds(t.play(files, 1, "--", unpack(paths)))
end)

t.test("an image past the GPU's limit is refused by its header alone", function()
  local header = IMAGE:sub(1, 16) .. "\0\1\134\160\0\1\134\160" .. IMAGE:sub(25, 33)
  t.fails(load_image("huge.png", { ["huge.png"] = header }), "huge.png", "100000 x 100000", "limit")
  t.fails(load_image("a.png", { ["a.png"] = "this is only text" }), "a.png", "not a PNG")
end)

t.test("require searches the game and the built-in modules only", function()
  local outside = t.folder { ["outside.lua"] = "return 1" }
  local game = t.folder {
    ["main.lua"] = [[
      print(require("lib.a"), require("pack"), require("core.world"), dofile("lib/a.lua"))
      print(require("ffi").sizeof("int"), type(require("jit.p").start), (pcall(require, "outside")))
      require("lib.A")]],
    ["lib/a.lua"] = "return ... or 'a file'",
    ["pack/init.lua"] = "return 'pack'",
    ["core/world.lua"] = "return 'mine'",
  }
  local result = t.cgame { game, "--headless", "--steps", 1, cwd = outside, env = "LUA_PATH=" .. outside .. "/?.lua" }
  t.equal(result.out, "lib.a\tpack\tmine\ta file\n4\tfunction\tfalse\n")
  t.fails(result, "main.lua:3:", "letter case", "lib/a.lua")
end)

t.test("a game's own kind or system takes a built-in's name", function()
  t.equal(t.succeeds(t.play {
    ["components/camera.lua"] = "component.props = { lens = 35 }",
    ["systems/mouse.lua"] = "return { squeak = 'eek' }",
    ["main.lua"] = t.init("print(block:spawn { camera = {} }.camera.lens, cs.mouse.squeak)"),
  }), "35\teek\n")
end)

t.test("kinds run by name, whatever order they load in", function()
  local files = { ["main.lua"] = t.init("block:spawn { b = {}, z = {}, a = {} }") }
  for name, other in pairs { a = "z", b = "a", z = "a" } do
    files["components/" .. name .. ".lua"] = ("local other = cs.%s function component.update() print('%s') end")
      :format(other, name)
  end
  t.equal(t.succeeds(t.play(files)), "a\nb\nz\n")
end)

t.test("damage that the decoders would not survive is refused", function()
  local function with_byte(name, place, byte)
    local bytes = t.fixture(name)
    return bytes:sub(1, place - 1) .. string.char(byte) .. bytes:sub(place + 1)
  end
  local out = t.succeeds(t.play {
    ["codes.gif"] = with_byte("quarters.gif", 44, 12),
    ["control.gif"] = with_byte("quarters.gif", 28, 0),
    -- It ends between two chunks, after one that may be repeated.
    ["endless.png"] = t.fixture("white.png"):sub(1, 33) .. "\0\0\0\4tEXttEXt\0\0\0\4",
    ["channels.flac"] = with_byte("example.flac", 21, 0x44),
    ["chunk.tmx"] = "<chunk/>",
    ["main.lua"] = [[
      print(pcall(cs.image.load, "codes.gif"))
      print(pcall(cs.image.load, "control.gif"))
      print(pcall(cs.image.load, "endless.png"))
      print(pcall(cs.clip.load, "channels.flac"))
      print(pcall(cs.map.load, "chunk.tmx"))]],
  })
  t.contains(out, "'codes.gif': the file is truncated or damaged", "'endless.png': the file is truncated",
    "'control.gif': the file is truncated or damaged", "number of channels", "not a Tiled map")
end)
