-- tests/systems/solidprobe.c is built into the sanitized binary only.
local t = require("lib.spec")

if not rawget(cs, "solidprobe") then
  return
end

local LEFT, TOP, RIGHT, BOTTOM = 1, 2, 4, 8

local function solids(left, top, right, bottom)
  return loadstring(("return {%s}"):format(cs.solidprobe.list(left or -1e300, top or -1e300, right or 1e300,
    bottom or 1e300)))()
end

local function solid_at(x, y)
  local found = solids(x, y, x, y)
  t.equal(#found, 1)
  return found[1]
end

local function turn(solid, i, j, k)
  local function point(place)
    return solid[(place * 2) % #solid + 1], solid[(place * 2) % #solid + 2]
  end
  local ax, ay = point(i)
  local bx, by = point(j)
  local cx, cy = point(k)
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
end

-- Also checks that each is convex and clockwise.
local function area_of(list)
  local area = 0
  for _, solid in ipairs(list) do
    for i = 0, #solid / 2 - 1 do
      assert(turn(solid, i, i + 1, i + 2) > 0, "a solid is not convex and clockwise")
      area = area + turn(solid, 0, i, i + 1) / 2
    end
  end
  return area
end

local function add_map(stage, layers, solid, settings)
  settings = settings or {}
  settings.tile_width, settings.layers = 4, layers
  settings.tilesets = { { image = "fixtures/quarters.png", tiles = {
    [2] = { class = "ledge", properties = { one_way = true } },
    [3] = { shapes = { { points = { 0, 4, 4, 0, 4, 4 } } } },
    [4] = { properties = { solid = false } },
  } } }
  return stage:spawn { tilemap = { map = cs.map.new(settings), solid = solid or "a" } }
end

t.test("whole tiles know which sides are seams", function(stage)
  add_map(stage, {
    { name = "a", tiles = { { 1, 1, 2, 2 }, { 1, 4, 1 } } },
    { name = "b", tiles = { {}, { 0, 0, 0, 1 } } },
  }, { "a", "b" })
  t.equal(solid_at(1, 1), { one_way = false, box = true, covered = RIGHT + BOTTOM, 0, 0, 4, 0, 4, 4, 0, 4 })
  t.equal(solid_at(5, 1).covered, LEFT)
  t.equal({ solid_at(9, 1).one_way, solid_at(9, 1).covered }, { true, LEFT + RIGHT + BOTTOM })
  t.equal(solid_at(9, 5).covered, RIGHT)
  t.equal({ #solids(5, 5, 7, 7), #solids(4, 4, 4, 4), #solids() }, { 0, 3, 7 })
end)

t.test("a tile's shapes follow its flips, and cover a neighbour's side", function(stage)
  local map = add_map(stage, { { name = "a", tiles = { { 3, 1 } } } }).tilemap
  t.equal({ area_of { solid_at(1, 1) }, solid_at(1, 1).box, solid_at(5, 1).covered }, { 8, false, LEFT })
  map:set_tile("a", 0, 0, 3, true)
  t.equal({ area_of { solid_at(1, 1) }, solid_at(5, 1).covered }, { 8, 0 })
  map:set_tile("a", 0, 0, 3, false, true, true)
  t.equal(solid_at(5, 1).covered, LEFT)
end)

t.test("solids are in the world, wherever the block is", function(stage)
  local block = add_map(stage, { { name = "a", tiles = { { 1, 1 }, { 1 } } } })
  block.transform:set_position(100, 50)
  block.transform.scale_x, block.transform.scale_y = -2, -1
  t.equal(solid_at(99, 49), { one_way = false, box = true, covered = LEFT + TOP, 92, 46, 100, 46, 100, 50, 92, 50 })
  block.transform.rotation = 0.5
  t.near(area_of(solids()), 96, 1e-6)
  block.transform.scale_x = 0
  t.equal(solids(), {})
  block.transform.scale_x, block.enabled = 1, false
  t.equal(solids(), {})
end)

t.test("cells of every orientation fill the plane", function(stage)
  for orientation, area in pairs { isometric = 8, staggered = 8, hexagonal = 12 } do
    local block = add_map(stage, { { name = "a", fill = 1 } }, "a",
      { orientation = orientation, hex_side = 2, columns = 5, rows = 5 })
    t.equal(area_of(solids()), area * 25)
    block:destroy()
  end
end)

t.test("a class or a number picks tiles", function(stage)
  local map = add_map(stage, { { name = "a", tiles = { { 1, 2, 3 } } } }, "a:ledge").tilemap
  t.equal(area_of(solids()), 16)
  map.solid = { "a:ledge", "a:3" }
  t.equal(area_of(solids()), 24)
  t.raises(function() map.solid = "a:lava" end, "has no tile or value 'lava'")
  t.equal(area_of(solids()), 24)
  map.solid = nil
  t.equal(solids(), {})
end)

t.test("any simple polygon is split into convex pieces of the same area", function(stage)
  math.randomseed(4)
  for _ = 1, 60 do
    local points, count, way = {}, math.random(3, 60), math.random(2) * 2 - 3
    for i = 1, count do
      local angle, radius = way * i / count * 2 * math.pi, math.random(5) * 20
      points[i * 2 - 1], points[i * 2] = math.cos(angle) * radius, math.sin(angle) * radius
    end
    local expected = 0
    for i = 0, count - 1 do
      expected = expected + turn(points, 0, i, i + 1) / 2
    end
    local block = add_map(stage, { { name = "a", objects = { { points = points } } } })
    t.near(area_of(solids()), math.abs(expected), 1e-4)
    block:destroy()
  end
  local steps = { 0, 0, 1, 0, 1, 1, 2, 1, 2, 0, 3, 0, 3, 1, 3, 2, 2, 2, 2, 2, 1, 2, 1, 3, 0, 3, 0, 0 }
  add_map(stage, { { name = "a", objects = { { points = steps } } } })
  t.equal(area_of(solids()), 6)
end)

t.test("of many objects, those that touch the box are found", function(stage)
  local objects = {}
  for i = 0, 899 do
    objects[i + 1] = { x = i % 30 * 10, y = math.floor(i / 30) * 10, width = 5, height = 5 }
  end
  add_map(stage, { { name = "a", objects = objects, properties = { one_way = true } } })
  t.equal({ #solids(), #solids(96, 196, 131, 211), #solids(6, 6, 9, 9) }, { 900, 8, 0 })
  t.equal(solid_at(21, 31), { one_way = true, box = true, covered = 0, 20, 30, 25, 30, 25, 35, 20, 35 })
end)

t.test("the revision rises when solids change or move, and only then", function(stage)
  local block = add_map(stage, { { name = "a", tiles = { { 1 } } }, { name = "b" } }, "a", { infinite = true })
  local last = 0
  local function has_risen()
    local earlier = last
    last = cs.solidprobe.revision(block)
    return last > earlier
  end
  t.equal({ has_risen(), has_risen() }, { true, false })
  block.tilemap:set_tile("b", 0, 0, 1)
  block.tilemap:set_tile("a", 0, 0, 1)
  t.equal(has_risen(), false)
  block.tilemap:set_tile("a", -50, 0, 1)
  t.equal(has_risen(), true)
  block.transform.x = 1
  t.equal(has_risen(), true)
  assert(select(2, cs.solidprobe.revision(block)) <= -199)
end)
