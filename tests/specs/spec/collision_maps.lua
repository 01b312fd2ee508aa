local solids = require("lib.solids")
local t = require("lib.spec")

local between, pick, place = solids.between, solids.pick, solids.place

local TILES = { [" "] = 0, ["#"] = 1, ["/"] = 2, ["\\"] = 3, ["-"] = 4 }

-- A map of 16 pixel tiles, from rows of text.
local function spawn_map(parent, rows)
  local tiles = {}
  for row, text in ipairs(rows) do
    tiles[row] = {}
    for column = 1, #text do
      tiles[row][column] = TILES[text:sub(column, column)]
    end
  end
  local map = cs.map.new {
    tile_width = 16,
    tilesets = { { image = "fixtures/example.png", tiles = {
      [2] = { shapes = { { points = { 0, 16, 16, 0, 16, 16 } } } },
      [3] = { shapes = { { points = { 0, 0, 16, 16, 0, 16 } } } },
      [4] = { properties = { one_way = true } },
    } } },
    layers = { { name = "walls", tiles = tiles } },
  }
  return parent:spawn { name = "map", tilemap = { map = map, solid = "walls" } }
end

local HILL = {
  "                    ",
  "      /##\\          ",
  "     /####\\     --  ",
  "    /######\\        ",
  "####################",
  "####################",
}

t.test("a walk over a map's floor and slopes is one contact, at full speed", function(stage)
  local add, heard = solids.watcher(stage)
  local map = spawn_map(stage, HILL)
  for _, shape in ipairs { "box", "circle", "capsule" } do
    local hero, highest = add("hero", 10, 40, { shape = shape, width = 10, height = 12, radius = 6 }), math.huge
    hero.collider:move(0, 100)
    for step = 1, 100 do
      hero.collider:move(2.75, 0.3)
      t.step()
      t.near(hero.transform.x, 10 + step * 2.75, 1e-4)
      assert(hero.collider:get_floor() == map and not hero.collider.on_wall,
        shape .. " tripped at " .. hero.transform.x)
      highest = math.min(highest, hero.transform.y)
    end
    t.near(highest, 10, 1e-4)
    t.near(hero.transform.y, 58, 1e-4)
    t.equal(heard(), "hero+map")
    hero:destroy()
  end
end)

t.test("one-way tiles, changed tiles and a moved map count at once", function(stage)
  local map, hero = spawn_map(stage, HILL), place(stage, 272, 56, {})
  t.equal({ hero.collider:move(0, -50) }, { 0, -50 })
  hero.collider:move(0, 500)
  t.equal(hero.transform.y, 24)
  map.tilemap:set_tile("walls", 14, 1, 1)
  hero.collider:move(-500, 0)
  t.equal(hero.transform.x, 248)
  hero.collider:move(24, 1)
  map.transform:translate(5, -7)
  t.step()
  t.equal({ hero.transform:get_position() }, { 277, 17 })
end)

t.test("a ray that starts in a wall passes its seams, and one from outside stops in its corner", function(stage)
  local map = spawn_map(stage, {
    "##  #",
    "##  #",
    "#####",
  })
  t.equal({ cs.physics.raycast(8, 8, 8, 100) }, {})
  t.equal({ cs.physics.raycast(8, 8, 100, 8) }, { map, 64, 8, -1, 0 })
  t.equal({ cs.physics.raycast(8, 16, 100, 16) }, { map, 64, 16, -1, 0 })
  t.equal({ cs.physics.raycast(16, 8, 16, 100) }, {})
  local block, x, y = cs.physics.raycast(56, 24, 88, 56)
  t.equal(block, map)
  t.near(x, 64)
  t.near(y, 32)
end)

t.test("queries and sensors find a map, as the group \"map\"", function(stage)
  local add, heard = solids.watcher(stage)
  local map = spawn_map(stage, HILL)
  t.equal({ cs.physics.raycast(32, -1e6, 32, 1e6) }, { map, 32, 64, 0, -1 })
  t.equal({ cs.physics.raycast(32, 0, 32, 100, "default") }, {})
  local _, x, _, normal_x = cs.physics.raycast(0, 40, 300, 40, "map")
  t.near(x, 88)
  t.near(normal_x, -math.sqrt(0.5))
  t.equal({ cs.physics.query_point(94, 46), cs.physics.query_point(82, 34) }, { { map }, {} })
  t.equal(cs.physics.query_box(-1e6, -1e6, 2e6, 2e6), { map })
  add("ghost", 0, 70, { sensor = true, hits = "enemy" })
  add("probe", 40, 40, { sensor = true })
  t.step()
  map.tilemap:set_tile("walls", 2, 2, 1)
  t.step()
  t.equal(heard(), "probe+map")
  map:destroy()
  t.step()
  t.equal(heard(), "probe-map")
end)

t.test("maps that take the place of as many others are noticed", function(stage)
  local add, heard = solids.watcher(stage)
  local rooms = {}
  for index = 1, 7 do
    rooms[index] = spawn_map(stage:spawn { transform = { x = index * 100 } }, { "#" })
    t.step()
  end
  -- The numbers of the two sets have the same sum, and so have their squares.
  local function show_only(shown)
    for index, room in ipairs(rooms) do
      room.enabled = shown[index] == true
    end
    t.step()
  end
  add("probe", 208, 8, { sensor = true })
  show_only { [1] = true, [5] = true, [6] = true }
  show_only { [2] = true, [3] = true, [7] = true }
  t.equal(heard(), "probe+map")
end)

t.test("a move tells of a sensor in the group \"map\"", function(stage)
  local add, heard = solids.watcher(stage)
  place(stage, 300, 0, { sensor = true, group = "map" }, { name = "water" })
  add("hero", 0, 0, {}).collider:move(1000, 0)
  t.step()
  t.equal(heard(), "hero+water hero-water")
end)

t.test("move never ends inside a tile of a random map, nor leaves it", function(stage)
  for seed = 1, tonumber(os.getenv("SEEDS")) or 20 do
    math.randomseed(seed)
    local rows = {}
    for row = 1, 20 do
      rows[row] = ("."):rep(20):gsub("()%.", function(column)
        local is_border = row == 1 or row == 20 or column == 1 or column == 20
        return is_border and "#" or (row < 4 and column < 4 or math.random() < 0.75) and " " or pick { "#", "/", "\\" }
      end)
    end
    local map, width, height = spawn_map(stage, rows), pick { 16, between(2, 30) }, pick { 16, between(2, 30) }
    local hero = place(map, 32, 32, { width = width, height = height, max_slope = pick { 0, 0.87 } })
    for move = 1, 300 do
      local length, angle = 10 ^ between(-1, pick { 2, 9 }), pick { between(0, 7), math.random(8) * math.pi / 4 }
      hero.collider:move(math.cos(angle) * length, math.sin(angle) * length)
      local x, y = hero.transform:get_position()
      local left, top, right, bottom = x - width / 2, y - height / 2, x + width / 2, y + height / 2
      for row = math.floor((top + 1e-4) / 16), math.floor((bottom - 1e-4) / 16) do
        for column = math.floor((left + 1e-4) / 16), math.floor((right - 1e-4) / 16) do
          local tile, sunk = rows[row + 1]:sub(column + 1, column + 1), bottom - row * 16
          local is_clear = tile == " " or tile == "/" and sunk + right - column * 16 < 16.001
            or tile == "\\" and sunk - (left - column * 16) < 0.001
          assert(is_clear, ("seed %d, move %d: inside the tile at %d, %d"):format(seed, move, column, row))
        end
      end
    end
    map:destroy()
  end
end)

t.test("bodies slide over a map's seams, rest on it, and fall when a tile goes", function(stage)
  cs.physics.set_gravity(0, 600)
  local add, heard = solids.watcher(stage)
  local map = spawn_map(stage, { "", "", ("#"):rep(40), "", ("-"):rep(40) })
  for _, shape in ipairs { "box", "circle" } do
    local puck = add("puck", 20, 24, { shape = shape }, { body = { velocity_x = 317, friction = 0 } })
    t.step(60)
    t.near(puck.transform.x, 337, 0.1)
    t.near(puck.transform.y, 24, 0.1)
    t.equal(heard(), "puck+map")
    puck:destroy()
  end
  local box = place(stage, 40, 30, { width = 10, height = 10 }, { body = {} })
  t.step(90)
  t.near(box.transform.y, 27, 0.1)
  assert(box.body.sleeping)
  map.tilemap:set_tile("walls", 2, 2, 0)
  t.step(60)
  t.near(box.transform.y, 59, 0.1)
end)

t.test("fast bouncing bodies stay inside a room of tiles", function(stage)
  cs.physics.set_gravity(0, 600)
  local rows = { ("#"):rep(12) }
  for row = 2, 10 do
    rows[row] = "#          #"
  end
  rows[11], rows[12] = "#\\   /\\   /#", rows[1]
  for seed = 1, tonumber(os.getenv("SEEDS")) or 4 do
    math.randomseed(seed)
    local room, speed = spawn_map(stage, rows), pick { 2000, 9000, 50000 }
    for index = 1, 30 do
      place(room, 30 + index % 6 * 25, 30 + math.floor(index / 6) * 20,
        { shape = pick { "box", "circle", "capsule" }, width = 6, height = 12, radius = 4 },
        { body = { bounce = 0.9, velocity_x = between(-speed, speed), velocity_y = between(-speed, speed) } })
    end
    for _ = 1, 100 do
      t.step()
      for _, block in ipairs(room.children) do
        local x, y = block.transform:get_position()
        assert(math.abs(x - 96) < 82 and math.abs(y - 96) < 82, ("seed %d: out at %g, %g"):format(seed, x, y))
      end
    end
    room:destroy()
  end
end)
