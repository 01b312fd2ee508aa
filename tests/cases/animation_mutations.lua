-- Damages good files in seeded ways. Each must load, or give an error that names it.
local ase = require("aseprite")
local sheets = require("sheets")
local t = require("cases")

local MUTANTS = 400

local TILED = ase.file { w = 5, h = 4, depth = 8, flags = 3,
  { ase.palette(0, "00000000 ff0000ff 00ff0080"), ase.tileset(2, 2, "00000000 01020201"),
    ase.layer { type = 1, blend = 12, opacity = 200 }, ase.layer { depth = 1, tileset = 0 },
    ase.layer { depth = 1, blend = 7 }, ase.tag("go", 0, 1, 2, 3), ase.slice("box", 0, 1, 1, 2, 2),
    ase.cel { layer = 1, w = 2, tiles = { 1, 1 + 2 ^ 29 } },
    ase.cel { layer = 2, x = 1, w = 2, pixels = "0102", is_raw = true, z = -1 } },
  { ase.cel { layer = 1, link = 0, x = -1 }, ase.cel { layer = 2, link = 0 } },
}

local ATLAS = [[{"frames": {"a": {"frame": {"x": 2, "y": 3, "w": 2, "h": 3}, "rotated": true, "duration": 10,
  "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 4, "h": 3}, "pivot": {"x": 1, "y": 0}}},
  "animations": {"go": ["a"]}, "meta": {"image": "ui.png", "related_multi_packs": ["other.json"],
  "frameTags": [{"name": "t", "from": 0, "to": 0, "direction": "pingpong", "repeat": "2"}],
  "slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]}],
  "layers": [{"cels": [{"frame": 0, "data": "e"}]}]}}]]

local DEFINITION = [[{"image": "ui.png", "frame_width": 2, "frame_height": 3, "margin": 1, "spacing": 0, "count": 4,
  "duration": 0.01, "clips": {"a": [1, {"frame": 2, "duration": 0, "event": "e"}],
  "b": {"from": 3, "to": 1, "direction": "reverse", "repeats": 2, "next": "a"}}}]]

local XML = [[<TextureAtlas imagePath="ui.png"><SubTexture name="b" x="2" y="3" width="3" height="2" frameX="-1"
  frameY="0" frameWidth="4" frameHeight="3" pivotX="2" rotated="true"/></TextureAtlas>]]

local BYTES = { 0, 1, 2, 3, 0x7f, 0x80, 0xff }
local VALUES = { "0", "-1", "3", "65535", "1e300", "1e-300", "0.5", "2147483648", "null", '"a"', "[]", "{}", "true" }

local function change_byte(bytes)
  local place = math.random(#bytes)
  local byte = math.random(2) == 1 and BYTES[math.random(#BYTES)] or math.random(0, 255)
  return bytes:sub(1, place - 1) .. string.char(byte) .. bytes:sub(place + 1)
end

-- Most changes keep the syntax, so that they get past the parser.
local function change_value(text)
  local start, finish = text:find(math.random(3) == 1 and '%b""%f[,}%]]' or "%-?%d[%d.]*", math.random(#text))
  return start and text:sub(1, start - 1) .. VALUES[math.random(#VALUES)] .. text:sub(finish + 1) or change_byte(text)
end

for seed, case in ipairs {
  { "Aseprite files", "ase", t.fixture("example.aseprite"), change_byte },
  { "Aseprite tilemaps", "ase", TILED, change_byte },
  { "atlases", "json", ATLAS, change_value },
  { "definitions", "json", DEFINITION, change_value },
  { "XML atlases", "xml", XML, change_value },
} do
  t.test("damaged " .. case[1], function()
    math.randomseed(seed)
    local paths = { "good." .. case[2] }
    local files = { ["ui.png"] = t.fixture("quarters.png"), [paths[1]] = case[3] }
    for index = 2, MUTANTS do
      local bytes = case[3]
      for _ = 1, math.random(3) do
        bytes = case[4](bytes)
      end
      paths[index] = index .. "." .. case[2]
      files[paths[index]] = index % 20 == 0 and bytes:sub(1, math.random(#bytes)) or bytes
    end
    local results, loaded = sheets.try(files, paths), 0
    for _, path in ipairs(paths) do
      loaded = loaded + (results[path] == "ok" and 1 or 0)
      t.contains(results[path], results[path] == "ok" and "ok" or "can't load the sheet '" .. path .. "'")
    end
    t.equal(results[paths[1]], "ok")
    assert(loaded > 10 and loaded < MUTANTS - 10, loaded)
  end)
end
