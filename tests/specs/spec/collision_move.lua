local solids = require("lib.solids")
local t = require("lib.spec")

local place, wall = solids.place, solids.wall

local function position(block)
  return { block.transform:get_position() }
end

local function flags(block)
  return { block.collider.on_floor, block.collider.on_wall, block.collider.on_ceiling }
end

t.test("move stops flush, slides, and says what it met", function(stage)
  local floor = wall(stage, -100, 100, 400, 10)
  wall(stage, 100, 0, 10, 100)
  wall(stage, -100, -10, 400, 10)
  local hero = place(stage, 0, 50, {})
  t.equal({ hero.collider:move(3.1, -2) }, { 3.1, -2 })
  t.equal(flags(hero), { false, false, false })
  t.equal({ hero.collider:move(16.9, 333) }, { 16.9, 44 })
  t.equal({ position(hero), flags(hero), hero.collider:get_floor() }, { { 20, 92 }, { true, false, false }, floor })
  cs.collider.move(hero, 500, 7)
  t.equal({ position(hero), flags(hero) }, { { 92, 92 }, { true, true, false } })
  hero.collider:move(-2, -500)
  t.equal({ position(hero), flags(hero), hero.collider:get_floor() }, { { 90, 8 }, { false, false, true } })
end)

t.test("the move that leaves a ledge is not on the floor", function(stage)
  wall(stage, -100, 8, 100, 10)
  local hero = place(stage, 0, 0, {})
  hero.collider:move(7, 1)
  assert(hero.collider.on_floor)
  hero.collider:move(2, 1)
  t.equal({ position(hero), hero.collider.on_floor }, { { 9, 0 }, false })
end)

t.test("a box fits a gap of its own width", function(stage)
  wall(stage, -108, 0, 100, 50)
  wall(stage, 8, 0, 100, 50)
  local hero = place(stage, 0, -30, {})
  hero.collider:move(0, 200)
  t.equal(position(hero), { 0, 170 })
end)

t.test("slopes are walked up and down at full speed, and stood on", function(stage)
  wall(stage, -100, 100, 600, 10)
  solids.polygon(stage, { 50, 100, 100, 50, 100, 100 })
  wall(stage, 100, 50, 50, 50)
  solids.polygon(stage, { 150, 50, 250, 100, 150, 100 })
  for _, shape in ipairs { "box", "circle", "capsule" } do
    local hero = place(stage, 0, 80, { shape = shape, height = 24 })
    hero.collider:move(0, 100)
    local ground, highest = hero.transform.y, math.huge
    for step = 1, 100 do
      hero.collider:move(3, 0.25)
      t.near(hero.transform.x, step * 3, 1e-4)
      assert(hero.collider.on_floor, shape .. " left the floor at " .. hero.transform.x)
      t.near(hero.collider:move(0, 5), 0)
      highest = math.min(highest, hero.transform.y)
    end
    t.near(highest, ground - 50, 1e-4)
    t.near(hero.transform.y, ground, 1e-4)
    hero:destroy()
  end
end)

t.test("a slope past max_slope is a wall that is slid down", function(stage)
  wall(stage, -100, 100, 300, 10)
  solids.polygon(stage, { 50, 100, 100, 0, 100, 100 })
  local hero = place(stage, 0, 92, {})
  for _ = 1, 30 do
    hero.collider:move(4, 0.3)
  end
  t.equal({ position(hero), flags(hero) }, { { 42, 92 }, { true, true, false } })
  hero.transform:set_position(80, -20)
  hero.collider:move(0, 50)
  assert(hero.transform.x < 80 and not hero.collider.on_floor)
end)

t.test("with max_slope 0 every surface is slid along", function(stage)
  solids.polygon(stage, { -100, -100, 100, 100, -100, 100 })
  local hero = place(stage, 0, -math.sqrt(2) * 8, { shape = "circle", max_slope = 0 })
  local dx, dy = hero.collider:move(0, 10)
  t.near(dx, 5, 1e-4)
  t.near(dy, 5, 1e-4)
  t.equal(flags(hero), { false, true, false })
end)

t.test("a one-way platform stops only what comes down on it", function(stage)
  place(stage, 0, 5, { width = 100, height = 10, one_way = true })
  local hero = place(stage, -100, 5, {})
  t.equal({ hero.collider:move(100, 0) }, { 100, 0 })
  t.equal({ hero.collider:move(0, 50) }, { 0, 50 })
  t.equal({ hero.collider:move(0, -100) }, { 0, -100 })
  hero.collider:move(0, 1e6)
  t.equal({ hero.transform.y, hero.collider.on_floor }, { -8, true })
  hero.collider:move(0, 1, true)
  hero.collider:move(0, 30)
  t.equal({ hero.transform.y, hero.collider.on_floor }, { 23, false })
end)

t.test("platforms carry their riders, however and whenever they are moved", function(stage)
  for _, way in ipairs { "move", "translate" } do
    for _, one_way in ipairs { false, true } do
      local platform = place(stage, 0, 5, { width = 100, height = 10, one_way = one_way })
      local hero, hat = place(stage, 10, -20, {}), place(stage, 10, -60, {})
      hero.collider:move(0, 50)
      hat.collider:move(0, 50)
      for step = 1, 24 do
        local dx, dy = math.cos(step) * 20, math.sin(step / 2) * 20
        if step % 3 == 0 then
          hero.collider:move(0, 1)
        end
        (way == "move" and cs.collider.move or cs.transform.translate)(platform, dx, dy)
        if step % 3 == 1 then
          hero.collider:move(0, 1)
        end
        t.step()
        t.near(hero.transform.x - platform.transform.x, 10, 1e-6)
        t.near(hero.transform.y - platform.transform.y, -13, 1e-6)
        t.near(hat.transform.y - hero.transform.y, -16, 1e-6)
        assert(hero.collider.on_floor)
      end
      platform:destroy()
      hero:destroy()
      hat:destroy()
    end
  end
end)

t.test("a platform that moves itself does not crush its rider", function(stage)
  wall(stage, -50, -60, 100, 10)
  local platform, hero = wall(stage, -50, 0, 100, 10), place(stage, 0, -20, {})
  hero.collider:move(0, 50)
  platform.collider:move(0, -500)
  t.equal({ hero.transform.y, platform.transform.y }, { -42, -29 })
end)

t.test("a rising one-way platform catches what is falling onto it", function(stage)
  local platform = place(stage, 0, 5, { width = 100, height = 10, one_way = true })
  local hero = place(stage, 0, -9, {})
  t.step()
  platform.transform.y = 1
  hero.collider:move(0, 2)
  t.equal({ hero.transform.y, hero.collider.on_floor }, { -12, true })
end)

t.test("what starts inside solids gets out", function(stage)
  for column = -3, 3 do
    for row = 0, 3 do
      wall(stage, column * 16, row * 16, 16, 16)
    end
  end
  for _, depth in ipairs { 0.01, 5, 20 } do
    local hero = place(stage, 3, depth - 8, {})
    hero.collider:move(0, 0)
    t.equal(position(hero), { 3, -8 })
    hero:destroy()
  end
end)

t.test("moves are in the world's pixels under any parent, and children come along", function(stage)
  wall(stage, 200, -500, 10, 1000)
  local top = stage:spawn { transform = { x = 50, rotation = math.pi / 2, scale_x = -2, scale_y = 3 },
    { name = "hero", collider = { width = 10, height = 10 }, { transform = { y = -8 }, collider = {} } } }
  t.near(top.hero.collider:move(1000, 0), 135)
  t.near(top.hero.transform:get_world_position(), 185)
end)

t.test("move sees writes at once, and passes what is a sensor, disabled or in another group", function(stage)
  local door, hero = wall(stage, 100, -50, 10, 100), place(stage, 0, 0, { group = "hero" })
  local function reach()
    hero.transform.x = 0
    return (hero.collider:move(500, 0))
  end
  t.equal(reach(), 92)
  door.transform.x = 205
  t.equal(reach(), 192)
  door.collider.width = 30
  t.equal(reach(), 182)
  stage.transform.x = 7
  t.equal(reach(), 182)
  for _, change in ipairs { { door.collider, "sensor", true }, { door, "enabled", false },
    { door.collider, "hits", { "ghost" } }, { hero.collider, "hits", { "map" } }, { door.transform, "scale_y", 0 } } do
    local owner, key, value = unpack(change)
    local earlier = owner[key]
    owner[key] = value
    t.equal(reach(), 500)
    owner[key] = earlier
    t.equal(reach(), 182)
  end
end)

t.test("bad colliders and moves are errors", function(stage)
  local hero = place(stage, 0, 0, {})
  for message, collider in pairs {
    ["a polygon needs points"] = { shape = "polygon" },
    ["3 to 64 corners"] = { shape = "polygon", points = { 0, 0, 1, 0, 1 } },
    ["must go round an area"] = { shape = "polygon", points = { 0, 0, 1, 1, 2, 2 } },
    ["convex"] = { shape = "polygon", points = { 0, 0, 10, 0, 2, 2, 0, 10 } },
    ["collider.width must be"] = { width = -1 },
  } do
    t.raises(function()
      place(stage, 0, 0, collider)
    end, message)
  end
  t.raises(function()
    hero.collider.shape = "polygon"
  end, "a polygon needs points")
  t.equal(hero.collider.shape, "box")
  t.raises(function()
    hero.collider:move(0 / 0, 0)
  end, "dx must be a finite number")
  t.raises(function()
    hero.collider:move(1e300, 0)
  end, "longer than the limit")
  t.raises(function()
    for number = 1, 100 do
      hero.collider.group = "group " .. number
    end
  end, "past the limit of 64")
end)
