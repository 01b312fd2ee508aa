local maps = require("maps")
local t = require("cases")

local function project(files)
  files = files or {}
  files["w/world.ldtk"] = files["w/world.ldtk"] or t.fixture("example.ldtk")
  files["w/tiles.png"] = t.fixture("quarters.png")
  return files
end

local function squares(level, source, files)
  return maps.squares(maps.game(project(files), "w/world.ldtk" .. level, source))
end

t.test("a level has its background, values, stacked tiles and entities", function()
  t.equal(squares(""), "ybww g#ffccccww wrgr ....")
  t.equal(squares("#Cave"), ".... r.g. .... ....")
  t.equal(squares("#b"), ".... r.g. .... ....")
end)

t.test("a changed cell replaces the tiles that were made for it", function()
  t.equal(squares("", "map:set_tile('Decor', 0, 1, 0) map:set_tile('Decor', 1, 1, map:get_tile('Decor', 1, 1) + 2)"),
    "ybww ybww wrgr ....")
  t.equal(squares("#Cave", "map:set_tile('Walls', 1, 0, 3)"), ".... rb.. .... ....")
end)

t.test("values, tiles, fields and levels can be read", function()
  maps.check(project(), "w/world.ldtk", [[
    t.equal({ (map:get_tile("Walls", 1, 0)), map:get_tile_info("Walls", 1, 0).class }, { 3, "water" })
    t.equal(map:get_tile_info("Decor", 0, 1),
      { tileset = "Quarters", id = 1, class = "", properties = { data = "soft", Grass = true } })
    t.equal(select(2, map:get_tile("Decor", 0, 1)), true)
    t.raises(function() map:set_tile("Walls", 0, 0, 2) end, "no value 2")
    t.raises(function() map:set_tile("Walls", 0, 0, 4) end, "no value 4")
    map.solid = { "Walls:stone", "Things" }
    local door, info = map:get_objects("Things")[1], map:get_info()
    t.equal({ door.class, door.x, door.center_x, door.center_y, door.tags }, { "Door", 10, 10, 10, { "exit" } })
    t.equal({ info.level, info.properties, info.columns }, { "Start", { music = "w/calm.ogg" }, 4 })
    local levels = cs.map.get_levels("w/world.ldtk")
    t.equal(levels[1].neighbours, { { name = "Cave", side = "e" } })
    t.equal({ levels[2].map, levels[2].x, levels[2].width }, { "w/world.ldtk#Cave", 16, 8 })]])
end)

t.test("entities are spawned, and fields named kind_property override", function()
  maps.check(project {
    ["blocks/door.lua"] = "return { door = {} }",
    ["components/door.lua"] = "component.props = { key = {}, next = cg.prop { type = 'block' } }",
  }, "w/world.ldtk", [[
    local door = map.block.children[1]
    t.equal({ door.transform.x, door.transform.y, door.door.key, door.door.next }, { 10, 10, { 1, 2 }, door })]])
end)

t.test("levels may be in worlds, and in files of their own", function()
  t.equal(squares("#Far", "", {
    ["w/world.ldtk"] = [[{"defs": {}, "levels": [], "worlds": [{"levels": []},
      {"levels": [{"identifier": "Far", "externalRelPath": "world/far.ldtkl"}]}]}]],
    ["w/world/far.ldtkl"] = [[{"pxWid": 12, "pxHei": 8, "__bgColor": "#FFFF00", "bgRelPath": "tiles.png",
      "layerInstances": [], "__bgPos": {"topLeftPx": [4, 0], "scale": [2, 1], "cropRect": [4, 0, 4, 8]}}]],
  }), "ygg. yww. .... ....")
end)
