local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local BACKGROUND = { 0x40, 0x80, 0x60 }

local function new_game(width, height, source)
  local game = t.folder {
    ["conf.lua"] = ("return { width = %d, height = %d, filter = 'nearest', background = '#408060' }")
      :format(width, height),
    ["main.lua"] = t.init(source),
  }
  shell.must(shell.join { "ln", "-s", t.samples, game .. "/samples" })
  return game
end

local function find(arguments)
  return shell.lines(("cd %s/.. && find %s | LC_ALL=C sort"):format(shell.quote(t.samples), arguments))
end

local function count_differences(drawn, reference)
  local count = 0
  for start = 1, #reference.bytes, 4 do
    local alpha, worst = reference.bytes:byte(start + 3) / 255, 0
    for channel = 1, 3 do
      local blended = BACKGROUND[channel] + (reference.bytes:byte(start + channel - 1) - BACKGROUND[channel]) * alpha
      worst = math.max(worst, math.abs(drawn.bytes:byte(start + channel - 1) - blended))
    end
    count = count + (worst > 3 and 1 or 0)
  end
  return count
end

-- The references show no objects.
local SHOW = [[
  local map = block:spawn { tilemap = { map = cg.args[1] } }.tilemap
  print(map:get_info().width, map:get_info().height)
  for _, layer in ipairs(map:get_info().layers) do
    if layer.type == "objects" then map:change_layer(layer.path, { visible = false }) end
  end]]

t.sample_test("Tiled's maps match its own renders", function()
  local references = find("samples/tiled -name '*.expected.png'")
  assert(#references > 40)
  for _, path in ipairs(references) do
    local map, reference = path:gsub("%.expected%.png$", ""), pictures.load(t.samples .. "/../" .. path)
    local drawn, run = pictures.screenshot(new_game(reference.width, reference.height, SHOW), 1, "--", map)
    t.equal(map .. " " .. run.out, ("%s %d\t%d\n"):format(map, reference.width, reference.height))
    -- Where a tile is turned by 60 degrees, a few pixels lie on the edge between two texels.
    local count = count_differences(drawn, reference)
    assert(count <= (map:find("60x60x30") and 20 or 0), ("%s: %d pixels differ"):format(map, count))
  end
end)

t.sample_test("every map and level loads, draws and can be solid", function()
  local paths = find("samples/tiled samples/ldtk -name '*.tm[xj]' -o -name '*.ldtk' -o -name title.json")
  local game = new_game(64, 64, [[
    for _, path in ipairs(cg.args) do
      for _, level in ipairs(path:find("ldtk$") and cs.map.get_levels(path) or { { map = path } }) do
        local map, names = block:spawn { tilemap = { map = level.map } }.tilemap, {}
        for _, layer in ipairs(map:get_info().layers) do
          names[#names + 1] = layer.type ~= "image" and layer.path or nil
        end
        map.solid = names
        print(#map:get_objects())
      end
    end]])
  assert(select(2, t.succeeds(t.play(game, 2, "--", unpack(paths))):gsub("\n", "")) > #paths + 10)
end)
