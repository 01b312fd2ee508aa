-- With 1 GB of memory, input that is too large or too deep meets a limit, not the memory's end.
local ase = require("aseprite")
local maps = require("maps")
local shell = require("shell")
local t = require("cases")

local MAIN = [[
  local function read_save(path) error(select(3, cs.save.decode(cs.file.read(path)))) end
  local function read_data(path) assert(cs.json.decode(assert(cs.file.read(path)))) end
  local function spawn(path) components:spawn(path:match("/(.*)%.")) end
  local READERS = { maps = cs.map.load, sheets = cs.sheet.load, fonts = cs.font.load, images = cs.image.load,
    sounds = cs.clip.load, shaders = cs.shader.load, saves = read_save, data = read_data, blocks = spawn,
    scripts = dofile }
  function component.init()
    for _, path in ipairs(cg.args) do
      print(select(2, pcall(READERS[path:match("^%a+")], path)))
    end
  end]]

-- Each case is some paths, their bytes or else their size, and a part of the error.
local function check(cases)
  local game = t.folder { ["main.lua"] = MAIN, ["conf.lua"] = "return { width = 16, height = 16 }" }
  local paths, causes = {}, {}
  for _, case in ipairs(cases) do
    for path in case[1]:gmatch("%S+") do
      shell.write(game .. "/" .. path, type(case[2]) == "string" and case[2] or "")
      if type(case[2]) == "number" then
        shell.must(shell.join { "truncate", "-s", case[2], game .. "/" .. path })
      end
      paths[#paths + 1], causes[#paths + 1] = path, case[3]
    end
  end
  local next_line = t.succeeds(t.confined { t.binary, game, "--headless", "--steps", 1, "--", unpack(paths) })
    :gmatch("[^\n]*\n")
  for index, path in ipairs(paths) do
    t.contains(path .. ": " .. next_line(), causes[index])
  end
end

local JSON = "maps/a.tmj maps/a.ldtk sheets/a.json saves/a data/a blocks/a.json"
local XML = "maps/a.tmx sheets/a.xml fonts/a.fnt"

t.test("a large file is refused unread", function()
  check {
    { "maps/a.tmx maps/a.ldtk sheets/a.json sheets/a.ase fonts/a.ttf blocks/a.json", 3e8, "limit of 256 MiB" },
    { "images/a.png sounds/a.wav", 6e8, "limit of 400 MiB" },
    { "scripts/a.lua", 7e7, "limit of 64 MiB" },
    { "data/a", 2e9, "limit of 1024 MiB" },
    { "shaders/a.glsl", 3e5, "limit of 0.25 MiB" },
  }
end)

t.test("deep nesting is refused", function()
  check {
    { JSON, '{"a":' .. ("["):rep(1e5), "depth" },
    { XML, ("<a>"):rep(1e5), "nested past the limit of 256 levels" },
    { "shaders/a.glsl", "\nvec4 effect() { return c" .. ("+c"):rep(1e5) .. "; }", "a.glsl:2: a statement has more" },
  }
end)

t.test("a text whose tree would be too large is refused unparsed", function()
  local polygon = ('<object><polygon points="%s"/></object>'):format(("1,1 "):rep(5e5))
  check {
    { JSON, '{"a":[' .. ("{},"):rep(4.5e6) .. "1]}", "more than the limit of 1024 MiB" },
    { XML, "<a>" .. ("<a/>"):rep(2 ^ 22) .. "</a>", "limit of 4194304 elements" },
    { "maps/tag.tmx", '<map a="' .. ("x"):rep(9e6) .. '"/>', "a tag is longer" },
    { "maps/points.tmx", maps.tmx("<objectgroup>" .. polygon:rep(5) .. "</objectgroup>"), "limit of 1024 MiB" },
  }
end)

-- Each text is cut off, so a reader that parsed all of it would report its syntax instead.
t.test("too many layers, tilesets or frames are refused before the rest is parsed", function()
  local groups = ('{"name":"]}","layers":[' .. ("{},"):rep(99) .. "{}]},"):rep(41)
  check {
    { "maps/a.tmx", "<map>" .. ("<group><layer/></group>"):rep(2049), "limit of 4096 layers" },
    { "maps/a.tmj", '{"layers":[' .. groups, "limit of 4096 layers" },
    { "maps/a.ldtk", '{"levels":[{"layerInstances":[' .. ("{},"):rep(4097), "limit of 4096 layers" },
    { "maps/b.tmx", "<map>" .. ("<tileset/>"):rep(4097), "limit of 4096 tilesets" },
    { "maps/b.tmj", '{"tilesets":[' .. ("{},"):rep(4097), "limit of 4096 tilesets" },
    { "sheets/a.xml", "<TextureAtlas>" .. ("<sprite/>"):rep(65537), "limit of 65536 frames" },
    { "sheets/a.json", '{"frames":{' .. ('"a":{},'):rep(65537), "limit of 65536 frames" },
  }
end)

t.test("objects, tiles' shapes and other levels' layers don't count as layers", function()
  local tiles = {}
  for id = 1, 5000 do
    tiles[id] = ('<tile id="%d"><objectgroup/></tile>'):format(id)
  end
  local layer = '{"type":"objectgroup","name":"layers","objects":[{},{}]}'
  maps.check({
    ["a.tmx"] = maps.tmx("<tileset>" .. table.concat(tiles) .. "</tileset>" .. ("<objectgroup/>"):rep(4096)),
    ["a.tmj"] = '{"orientation":"orthogonal","width":1,"height":1,"tilewidth":4,"tileheight":4,"layers":['
      .. (layer .. ","):rep(4095) .. layer .. "]}",
    ["a.ldtk"] = '{"defs":{},"levels":[{"pxWid":8,"pxHei":8,"layerInstances":[]}'
      .. (',{"layerInstances":[{},{}]}'):rep(3000) .. "]}",
  }, "a.tmx", 'cs.map.load("a.tmj") cs.map.load("a.ldtk")')
end)

t.test("a small file that would unpack to too much is refused first", function()
  local layer = '<layer width="8000" height="8000"><data encoding="base64" compression="zstd">AAAA</data></layer>'
  local frames = { w = 9000, h = 9000, { ase.layer {}, ase.layer {}, ase.cel { pixels = "ffffffff" },
    ase.cel { layer = 1, x = 8999, y = 8999, pixels = "ffffffff" } } }
  for frame = 2, 9 do
    frames[frame] = { ase.cel { link = 0 }, ase.cel { layer = 1, link = 0, x = 8999, y = 8999 } }
  end
  local png = t.fixture("white.png")
  check {
    { "maps/a.tmx", maps.tmx(layer .. "<group>" .. layer .. "</group>"), "limit of 67108864 cells" },
    { "sheets/a.ase", ase.file(frames), "frame 4: its pixels take more than the limit" },
    { "images/a.png", png:sub(1, 16) .. "\0\1\0\0\0\1\0\0" .. png:sub(25), "65536 x 65536" },
  }
end)

-- ASan's limit on memory is not one that the program can see.
if not t.is_sanitized then
  t.test("what is within the limits but not the memory is refused first too", function()
    local tga = t.fixture("quarters.tga")
    check {
      { "maps/a.tmj data/a", '{"a":[' .. ("{},"):rep(3.8e6) .. "1]}", "it needs about 985 MiB" },
      { "images/a.tga", tga:sub(1, 12) .. "\0\x30\0\x30" .. tga:sub(17), "it needs about 1152 MiB" },
    }
  end)
end

t.test("signs inside strings, and many short tags, cost no more than they take", function()
  t.succeeds(t.play(maps.game({
    ["a.tmx"] = maps.tmx(("<!-- %s -->\n"):format(("x"):rep(3e6)):rep(4) .. maps.QUARTERS .. maps.layer("1,2,3,4")),
  }, "a.tmx", [[
    local text = '\\"' .. ("{"):rep(6e6)
    assert(cs.save.decode(cs.save.encode { text })[1] == text)]])))
end)
