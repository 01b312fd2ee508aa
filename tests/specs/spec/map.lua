local t = require("lib.spec")

local function new_map(settings)
  settings = settings or {}
  settings.tile_width = settings.tile_width or 4
  settings.tilesets = settings.tilesets or { { name = "quarters", image = "fixtures/quarters.png", tile_width = 4,
    tile_height = 4, tiles = { [2] = { class = "grass", properties = { height = 3 } } } } }
  settings.layers = settings.layers or { { name = "ground", tiles = { { 1, 2, 0 }, { 3 } } } }
  return cs.map.new(settings)
end

t.test("tiles are read and changed by column and row", function(stage)
  local map = stage:add("tilemap", { map = new_map() })
  t.equal({ map.map.width, map.map.height }, { 12, 8 })
  t.equal({ map:get_tile("ground", 1, 0) }, { 2, false, false, false, false })
  t.equal({ (map:get_tile("ground", 1, 1)), (map:get_tile("ground", -2 ^ 31, 2 ^ 31 - 1)) }, { 0, 0 })
  map:set_tile("ground", 2, 1, 4, true, false, true)
  t.equal({ cs.tilemap.get_tile(stage, "ground", 2, 1) }, { 4, true, false, true, false })
  map:set_tile("ground", 0, 0, nil)
  t.equal(map:get_tile("ground", 0, 0), 0)
  t.equal(map:get_tile_info("ground", 1, 0),
    { tileset = "quarters", id = 1, class = "grass", properties = { height = 3 } })
  t.equal(map:get_tile_info("ground", 0, 0), nil)
end)

t.test("mistakes are errors that say what there is", function(stage)
  local map = stage:add("tilemap")
  t.raises(function() map:get_tile("ground", 0, 0) end, "the tilemap has no map")
  t.raises(function() map:get_objects() end, "the tilemap has no map")
  map.map = new_map()
  t.raises(function() map:get_tile("grund", 0, 0) end, "spec/map.lua:", "no layer 'grund'; it has 'ground'")
  t.raises(function() map:get_objects("things") end, "no layer 'things'")
  t.raises(function() map:set_tile("ground", 3, 0, 1) end, "column 3, row 0 is outside", "0, 0 to 2, 1")
  t.raises(function() map:set_tile("ground", 0, 0, 5) end, "no tile 5")
  t.raises(function() map:set_tile("ground", 0, 0, -1) end, "no tile -1")
  t.raises(function() map:set_tile("ground", 0.5, 0, 1) end, "whole number")
  t.raises(function() map.solid = { "walls" } end, "tilemap.solid", "no layer 'walls'")
  t.raises(function() map:change_layer("ground", { visibel = true }) end, "visible")
  t.raises(function() stage:spawn { tilemap = { map = "nothing.tmx" } } end, "can't load the map 'nothing.tmx'")
  t.raises(function() new_map { layer = {} } end, 'no key "layer"', "layers")
  t.raises(function() new_map { layers = { { tiles = { { 1, 9 } } } } } end, "column 1, row 0 has the tile 9")
  t.raises(function() new_map { layers = { { tiles = { { 1, true } } } } } end, "row 1")
  t.raises(function() new_map { layers = { { tiles = { { 0 / 0 } } } } } end, "row 0, column 0")
  t.raises(function() new_map { columns = 1e6, rows = 1e6 } end, "cells")
end)

t.test("a refused map leaves the old one and its changes", function(stage)
  local first = new_map()
  local map = stage:add("tilemap", { map = first, solid = "ground" })
  map:set_tile("ground", 0, 0, 4)
  t.raises(function() map.map = new_map { layers = { { name = "sky" } } } end, "no layer 'ground'")
  t.equal({ map.map == first, (map:get_tile("ground", 0, 0)) }, { true, 4 })
  map.map = new_map()
  t.equal(map:get_tile("ground", 0, 0), 1)
end)

t.test("two blocks with one map keep their own tiles", function(stage)
  local shared = new_map()
  local a, b = stage:spawn { tilemap = { map = shared } }, stage:spawn { tilemap = { map = shared } }
  a.tilemap:set_tile("ground", 0, 0, 4)
  b.tilemap:set_tile("ground", 1, 0, 3)
  t.equal({ (a.tilemap:get_tile("ground", 1, 0)), (b.tilemap:get_tile("ground", 0, 0)) }, { 2, 1 })
  a:destroy()
  t.step()
  t.equal(stage:spawn { tilemap = { map = shared } }.tilemap:get_tile("ground", 0, 0), 1)
end)

t.test("an infinite map takes tiles anywhere", function(stage)
  local map, expected = stage:add("tilemap", { map = new_map { infinite = true } }), {}
  math.randomseed(1)
  for i = 1, 2000 do
    local reach = i % 2 == 0 and 40 or 1e6
    local column, row, tile = math.random(-reach, reach), math.random(-reach, reach), math.random(0, 4)
    map:set_tile("ground", column, row, tile)
    expected[column .. " " .. row] = { column, row, tile }
  end
  stage:add("camera", { zoom = 1e-6 })
  t.step()
  for _, cell in pairs(expected) do
    t.equal(map:get_tile("ground", cell[1], cell[2]), cell[3])
  end
  t.raises(function() map:set_tile("ground", 1e6 + 1, 0, 1) end, "outside")
end)

t.test("changes are plain data that another tilemap can take", function(stage)
  local shared = new_map { layers = { { name = "a", tiles = { { 1, 2 } } }, { name = "a" }, { name = "b" } } }
  local a, b = stage:spawn { tilemap = { map = shared } }.tilemap, stage:spawn { tilemap = { map = shared } }.tilemap
  a:set_tile("a", 0, 0, 3)
  a:set_tile("a", 0, 0, 1)
  t.equal(a:get_changes(), {})
  a:set_tile("a", 1, 0, 4, true)
  a:change_layer("a", { visible = false, draw_layer = 2 })
  local changes = {
    { layer = "a", visible = false, draw_layer = 2, cells = { 1, 0, 2 ^ 31 + 4 } },
    { layer = "a#2", visible = false, draw_layer = 2 },
  }
  t.equal(a:get_changes(), changes)
  b:set_tile("b", 0, 0, 1)
  b:set_changes(changes)
  t.equal({ b:get_changes(), b:get_layer_info("a").visible, b:get_layer_info("b").opacity }, { changes, false, 1 })
  t.raises(function() b:set_changes { { layer = "b", cells = { 0, 0, 1, 9, 9, 1 } } } end, "outside")
  t.raises(function() b:set_changes { { layer = "c" } } end, 'no layer "c"')
  t.equal(b:get_changes(), changes)
end)

t.test("points and cells map to each other in every orientation", function(stage)
  for _, settings in ipairs {
    { orientation = "orthogonal" }, { orientation = "isometric" }, { orientation = "staggered" },
    { orientation = "staggered", stagger_axis = "x", stagger_index = "even" },
    { orientation = "hexagonal", hex_side = 6 }, { orientation = "hexagonal", hex_side = 6, stagger_axis = "x" },
  } do
    settings.tile_width, settings.tile_height = 20, 12
    local transform = { x = 7, rotation = 1, scale_x = 1.5 }
    local map = stage:spawn { transform = transform, tilemap = { map = new_map(settings) } }
    for place = 0, 48 do
      local column, row = place % 7 - 3, math.floor(place / 7) - 3
      local x, y = map.tilemap:to_world(column, row)
      t.equal({ map.tilemap:to_cell(x + 4 * math.cos(place), y + 4 * math.sin(place), "ground") }, { column, row })
    end
  end
  t.equal({ stage:add("tilemap", { map = new_map() }):to_world(1, 0) }, { 6, 2 })
end)

t.test("animated tiles stand still while the game is paused", function(stage)
  local map = stage:add("tilemap")
  t.step(3)
  cs.timing.set_paused(true)
  t.step()
  local time = map.time
  t.step(3)
  assert(time >= 0.05 and map.time == time)
end)

t.test("a collider lands on solid tiles, slides along them, and falls through a hole", function(stage)
  local layers = { { name = "floor", tiles = { {}, {}, { 1, 1, 1, 1, 1, 1 } } } }
  local map = stage:spawn { tilemap = { map = new_map { layers = layers }, solid = "floor" } }.tilemap
  local box = stage:spawn { transform = { x = 2, y = -50 }, collider = { width = 2, height = 2 } }
  box.collider:move(0, 1000)
  box.collider:move(16, 1)
  t.near(box.transform.x, 18, 0.1)
  t.near(box.transform.y, 7, 0.1)
  map:set_tile("floor", 4, 2, 0)
  box.collider:move(0, 100)
  t.near(box.transform.y, 107, 0.1)
end)

t.test("maps give their memory back", function(stage)
  local function measure()
    for _ = 1, 20 do
      local block = stage:spawn { tilemap = { solid = { "ground:2", "things" }, map = new_map { layers = {
        { name = "ground", tiles = { { 1, 2 } } },
        { name = "things", objects = { { class = "rock", tile = 1 }, { width = 3, height = 3 } } },
      } } } }
      block.tilemap:set_tile("ground", 0, 0, 3)
      pcall(new_map, { layers = { { tiles = { { 9 } } } } })
      t.step()
      block:destroy()
    end
    for _ = 1, 3 do
      t.step()
      collectgarbage()
    end
    -- An image that keeps being loaded again is kept for this long.
    t.step(602)
    return cs.debug.stats().native_bytes
  end
  local before = measure()
  assert(measure() - before < 1000)
end)
