-- Damaged and unsupported maps give an error with the path and the cause.
local maps = require("maps")
local t = require("cases")

local QUARTERS, tmx, layer = maps.QUARTERS, maps.tmx, maps.layer
local TMX, LDTK = t.fixture("example.tmx"), t.fixture("example.ldtk")

-- Returns a line for each file: its error, or "ok".
local function load_all(files, paths)
  files["tiles.png"], files["q.png"] = t.fixture("quarters.png"), t.fixture("quarters.png")
  files["conf.lua"] = "return { width = 16, height = 16 }"
  files["main.lua"] = t.init([[
    block:spawn { camera = {} }
    for _, path in ipairs(cg.args) do
      local ok, message = pcall(function()
        local map = block:spawn { tilemap = { map = path } }.tilemap
        for _, layer in ipairs(map:get_info().layers) do
          map.solid = layer.type ~= "image" and layer.path or nil
          if rawget(cs, "solidprobe") then cs.solidprobe.list(0, 0, 9, 9) end
        end
        map:get_objects()
        map.solid = nil
      end)
      print(ok and "ok" or (message:gsub("\n", " ")))
    end]])
  local lines = {}
  for line in t.succeeds(t.play(files, 2, "--", unpack(paths))):gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  t.equal(#lines, #paths)
  return lines
end

local function packed(compression, data, side)
  local template = '<layer name="a" width="%d" height="%d"><data encoding="base64" compression="%s">%s</data></layer>'
  return tmx(QUARTERS .. template:format(side or 2, side or 2, compression, data))
end

local function changed(text, from, to)
  local start, finish = assert(text:find(from, 1, true))
  return text:sub(1, start - 1) .. to .. text:sub(finish + 1)
end

t.test("each kind of damage is named", function()
  local cases = {
    { "", "line 1" },
    { TMX:sub(1, 600), "line " },
    { '{"width": 1,\n"height"', "line 2" },
    { "<tileset/>", "not a Tiled map" },
    { tmx("", { orientation = "oblique" }), "the orientation 'oblique' is not supported" },
    { tmx("", { tilewidth = 0 }), "'tilewidth' must be" },
    { tmx("", { width = "wide" }), "line 1: 'width' must be a number" },
    { tmx(QUARTERS .. layer("1,2,3")), "layer 'a' at line 2", "fewer tiles than the 2 x 2" },
    { tmx(QUARTERS .. layer("1,2,3,4,1")), "more tiles" },
    { tmx(QUARTERS .. layer("1,2,x,4")), "damaged in row 1, column 0" },
    { tmx(QUARTERS .. layer("1,2,3,99999999999")), "damaged" },
    { tmx(QUARTERS .. layer("1,2,3,5")), "column 1, row 1 has the tile 5, which is in no tileset" },
    { tmx(layer("0,0,0,0", 'mode="overlay"')), "the mode 'overlay' is not supported" },
    { tmx(layer("0,0,0,0", 'tintcolor="red"')), "'red' is not a colour" },
    { packed("lzma", "AAAA"), "the compression 'lzma' is not supported" },
    { packed("", "AA*A"), "base64" },
    { packed("zlib", "AAAAAAAA"), "damaged" },
    { packed("zstd", "AAAAAAAA"), "damaged" },
    { packed("zlib", "eJxjZGBgYAJiZiBmAWIAAGAACw==", 1), "more than the 4 bytes" },
    { packed("zlib", "eJxjZGBgYAJiZiBmAWIAAGAACw==", 8000), "less than" },
    { packed("zlib", "eJxjZGBgYAJiZiBmAWIAAGAACw==", 1e6), "limit of 67108864 cells" },
    { tmx('<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx" },
    { tmx('<tileset firstgid="1" source="../up.tsx"/>'), "outside the game" },
    { tmx('<imagelayer><image source="gone.png"/></imagelayer>'), "gone.png" },
    { tmx('<imagelayer><image format="png"><data>AA</data></image></imagelayer>'), "embedded" },
    { tmx('<objectgroup><object id="3" template="gone.tx"/></objectgroup>'), "object 3", "gone.tx" },
    { tmx(("<group>"):rep(200) .. ("</group>"):rep(200)), "nested past the limit of 100 levels" },
    { changed(TMX, 'tileid="2"', 'tileid="9"'), "shows tile 9, which is missing" },
    { changed(TMX, "4,-4", "4;-4"), "points are damaged" },
    { changed(TMX, "0,0 4,-4 4,0", "0,0 4,-4 4,0 0,-4"), "tile 1", "crosses itself" },
    { changed(LDTK, "1, 3, 0", "1, 3"), "layer 'Walls'", "11 values", extension = "ldtk" },
    { changed(LDTK, '"tiles.png"', "null"), "built-in icons", extension = "ldtk" },
    { changed(LDTK, '"iid": "a"', '"externalRelPath": "gone.ldtkl"'), "gone.ldtkl", extension = "ldtk" },
    { LDTK, "no level 'Attic'", extension = "ldtk", level = "#Attic" },
    { "{}", "through its project", extension = "ldtkl" },
  }
  local files, paths = {}, {}
  for place, case in ipairs(cases) do
    local path = ("m%d.%s"):format(place, case.extension or "tmx")
    files[path], paths[place] = case[1], path .. (case.level or "")
  end
  for place, line in ipairs(load_all(files, paths)) do
    t.contains(line, paths[place], unpack(cases[place], 2))
  end
end)
