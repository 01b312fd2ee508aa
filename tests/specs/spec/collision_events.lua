local solids = require("lib.solids")
local t = require("lib.spec")

local place, wall = solids.place, solids.wall

t.test("each block hears of a contact once, and of its end", function(stage)
  local add, heard = solids.watcher(stage)
  local hero, coin = add("hero", 0, 0, {}), add("coin", 100, 0, { shape = "circle", sensor = true })
  t.step()
  hero.transform.x = 90
  t.step()
  t.equal(heard(), "hero+coin coin+hero")
  t.equal(hero.toucher.contact, { x = 92, y = 0, normal_x = -1, normal_y = 0, speed = 90 * 60 })
  t.equal({ coin.toucher.contact.normal_x, hero.collider:get_touching() }, { 1, { coin } })
  hero.transform.x = 95
  t.step(3)
  t.equal(heard(), "")
  coin.transform.y = 100
  t.step(2)
  t.equal({ heard(), cs.collider.get_touching(coin) }, { "hero-coin coin-hero", {} })
end)

t.test("walking on a floor is one contact", function(stage)
  local add, heard = solids.watcher(stage)
  local hero = add("hero", 0, 0, {})
  add("floor", 0, 20, { width = 500, height = 10 })
  for _ = 1, 10 do
    hero.collider:move(3, 10)
    t.step()
  end
  t.equal({ heard(), hero.toucher.contact.normal_y, hero.toucher.contact.speed }, { "hero+floor floor+hero", -1, 600 })
  hero.collider:move(0, -1)
  t.step()
  t.equal(heard(), "hero-floor floor-hero")
end)

t.test("a move tells of the sensors that it passes, nearest first", function(stage)
  local add, heard = solids.watcher(stage)
  place(stage, 5000, 0, { sensor = true }, { name = "far" })
  place(stage, 300, 0, { sensor = true }, { name = "near" })
  place(stage, 7000, 0, { sensor = true }, { name = "hidden" })
  wall(stage, 6000, -50, 1, 100, { name = "wall" })
  add("hero", 0, 0, {}).collider:move(1e4, 0)
  t.step()
  t.equal(heard(), "hero+near hero-near hero+far hero-far hero+wall")
end)

t.test("a bullet that its first target destroys hits no second", function(stage)
  local add, heard = solids.watcher(stage)
  add("second", 200, 0, {})
  add("first", 100, 0, {})
  local bullet = add("bullet", 0, 0, { sensor = true })
  bullet.toucher.hooks.on_collide = function(block)
    block:destroy()
    place(stage, 900, 0, {})
  end
  t.equal(bullet.collider:move(500, 0), 500)
  t.step(2)
  t.equal(heard(), "first+bullet bullet+first first-bullet")
end)

t.test("both colliders must hit the other's group", function(stage)
  local add, heard = solids.watcher(stage)
  local shot = add("shot", 0, 0, { sensor = true, group = "shot", hits = { "enemy", "ghost" } })
  add("hero", 0, 10, { group = "hero", hits = "shot" })
  add("ghost", 0, 0, { group = "ghost", hits = {} })
  add("enemy", 0, -10, { group = "enemy" })
  t.step()
  t.equal(heard(), "shot+enemy enemy+shot")
  shot.collider.hits = "hero"
  t.step()
  t.equal(heard(), "shot-enemy enemy-shot shot+hero hero+shot")
end)

t.test("the one that is left hears when the other is disabled, stripped or destroyed", function(stage)
  local add, heard = solids.watcher(stage)
  local zone, guest = add("zone", 0, 0, { sensor = true }), add("guest", 0, 0, {})
  t.step(3)
  heard()
  guest.enabled = false
  t.step(3)
  t.equal(heard(), "zone-guest")
  guest.enabled = true
  t.step()
  t.equal(heard(), "zone+guest guest+zone")
  guest:remove("collider")
  t.step()
  t.equal(heard(), "zone-guest guest-zone")
  guest:add("collider")
  t.step()
  heard()
  local seen
  zone.toucher.hooks.on_separate = function(_, other)
    seen = { other.alive, other.collider.width }
  end
  stage:spawn { probe = { hooks = { late_update = function()
    guest:destroy()
  end } } }
  t.step(3)
  t.equal({ heard(), seen }, { "zone-guest", { false, 16 } })
end)

t.test("a paused block hears once the game goes on", function(stage)
  local add, heard = solids.watcher(stage)
  local cursor = add("cursor", 100, 0, { sensor = true }, { pause_mode = "run" })
  local a = add("a", 0, 0, {})
  add("b", 0, 200, {})
  t.step()
  cs.timing.set_paused(true)
  cursor.transform.x = 0
  t.step(2)
  t.equal(heard(), "cursor+a")
  cs.timing.set_paused(false)
  t.step()
  t.equal(heard(), "a+cursor")
  cursor:destroy()
  t.step()
  cs.timing.set_paused(true)
  a.transform.y = 200
  heard()
  t.step(3)
  t.equal(heard(), "")
  cs.timing.set_paused(false)
  t.step()
  t.equal(heard(), "a+b b+a")
end)

-- A level with a guest inside a zone. Their logs are saved with them.
local function new_level(stage)
  local level = stage:spawn { name = "level" }
  local add = solids.watcher(level)
  add("zone", 0, 0, { sensor = true })
  add("guest", 0, 0, {})
  return level
end

local function heard_after_loading(stage, text)
  stage.level:destroy()
  local level = stage:spawn(assert(cs.save.decode(text)))
  t.equal(cs.save.encode(level), text)
  cs.timing.set_paused(false)
  t.step(3)
  return table.concat(level.zone.toucher.log, " ")
end

t.test("an on_separate that is due at a save comes after loading", function(stage)
  local expected = "zone+guest guest+zone zone-guest guest-zone"
  local level = new_level(stage)
  t.step()
  level.zone:remove("collider")
  level.guest:remove("collider")
  t.equal(heard_after_loading(stage, cs.save.encode(level)), expected)

  stage.level:destroy()
  level = new_level(stage)
  t.step()
  cs.timing.set_paused(true)
  level.zone.pause_mode, level.zone.transform.x = "run", 100
  t.step(2)
  t.equal(#level.zone.toucher.log, 3)
  t.equal(heard_after_loading(stage, cs.save.encode(level)), expected)
end)

t.test("a save between the two sides' calls loses neither", function(stage)
  local level, texts = new_level(stage), {}
  local function save_once(block)
    block.toucher.hooks = {}
    texts[#texts + 1] = cs.save.encode(level)
  end
  level.zone.toucher.hooks.on_collide = save_once
  t.step()
  level.zone.toucher.hooks.on_separate, level.guest.transform.x = save_once, 100
  t.step()
  t.equal(heard_after_loading(stage, texts[1]), "zone+guest guest+zone")
  t.equal(heard_after_loading(stage, texts[2]), "zone+guest guest+zone zone-guest guest-zone")
  stage.level:destroy()
  level = stage:spawn(assert(cs.save.decode(texts[1])))
  level.guest.transform.x = 100
  t.step(2)
  t.equal(table.concat(level.zone.toucher.log, " "), "zone+guest guest+zone zone-guest guest-zone")
end)

t.test("a sensor that a move passed just before a save is told of after loading", function(stage)
  local level = new_level(stage)
  level.guest.transform.x = -100
  level.guest.collider:move(300, 0)
  t.equal(heard_after_loading(stage, cs.save.encode(level)), "zone+guest guest+zone zone-guest guest-zone")
  t.equal({ stage.level.guest.toucher.contact.normal_x, stage.level.guest.toucher.contact.speed }, { -1, 300 * 60 })
end)

t.test("what a handler destroys is told of before late_update", function(stage)
  local log, seen = {}, nil
  stage:spawn { probe = { hooks = { late_update = function()
    seen = seen or log[1] and table.concat(log, " ")
  end } } }
  t.step()
  local level = new_level(stage)
  log = level.zone.toucher.log
  level.guest.toucher.hooks.on_collide = function(block)
    block:destroy()
  end
  t.step(2)
  t.equal(seen, "zone+guest guest+zone zone-guest")
end)

t.test("events come in spawn order, wherever the blocks are", function(stage)
  local add, heard = solids.watcher(stage)
  for index, x in ipairs { 300, -200, 40 } do
    place(stage, x, 0, { width = index * 20 }, { name = "rock" .. index })
  end
  add("zone", 0, 0, { sensor = true, width = 1000 })
  t.step()
  t.equal(heard(), "zone+rock1 zone+rock2 zone+rock3")
end)

t.test("a child's collider follows its ancestors, even when they move late in a step", function(stage)
  local add, heard = solids.watcher(stage)
  add("target", 0, 100, {})
  local arm = stage:spawn { { transform = { x = 25 }, { name = "tip", collider = { offset_x = 25, sensor = true } } } }
  t.step(2)
  arm:add("probe", { hooks = { late_update = function()
    arm.transform.rotation, arm.transform.scale_x = math.pi / 2, 2
    arm:remove("probe")
  end } })
  t.step(3)
  t.equal(heard(), "target+tip")
end)

t.test("a ray gives the first solid, the point and the normal", function(stage)
  local far, near = wall(stage, 200, -50, 10, 100), place(stage, 100, 0, { shape = "circle", group = "ball" })
  local zone = place(stage, 50, 0, { sensor = true, group = "zone" })
  place(stage, 0, 0, {})
  t.equal({ cs.physics.raycast(0, 0, 1e9, 0) }, { near, 92, 0, -1, 0 })
  t.equal({ cs.physics.raycast(0, 0, 500, 0, "default") }, { far, 200, 0, -1, 0 })
  t.equal({ cs.physics.raycast(0, 0, 500, 0, { "ball", "zone" }) }, { zone, 42, 0, -1, 0 })
  t.equal({ cs.physics.raycast(0, 0, 91, 0) }, {})
  t.equal({ cs.physics.raycast(0, 0, 0, 0) }, {})
  t.equal({ cs.physics.raycast(0, 0, 500, 0, "unheard of") }, {})
  local _, x, y, normal_x = cs.physics.raycast(20, 4, 500, 4)
  t.near(x, 100 - math.sqrt(48), 1e-6)
  t.near(y, 4)
  t.near(normal_x, -math.sqrt(48) / 8, 1e-6)
  t.raises(function()
    cs.physics.raycast(0, 0, 0 / 0, 0)
  end, "cs.physics.raycast: x2 must be")
end)

t.test("a ray does not slip through a seam, and meets one-way platforms only from above", function(stage)
  wall(stage, 0, 100, 16, 16)
  wall(stage, 16, 100, 16, 16)
  local platform = place(stage, 16, 58, { one_way = true })
  t.equal({ select(2, cs.physics.raycast(16, 70, 16, 500)) }, { 16, 100, 0, -1 })
  t.equal(cs.physics.raycast(16, 0, 16, 500), platform)
  t.equal(cs.physics.raycast(16, 90, 16, 0), nil)
end)

t.test("point and area queries list blocks in spawn order", function(stage)
  local ball, box = place(stage, 0, 0, { shape = "circle", sensor = true, group = "ball" }), place(stage, 4, 0, {})
  t.equal(cs.physics.query_point(0, 0), { ball, box })
  t.equal(cs.physics.query_point(7, 7), { box })
  t.equal(cs.physics.query_circle(-20, 0, 13), { ball })
  t.equal(cs.physics.query_box(-1e9, -1e9, 1e9, 1e9, "ball"), { ball })
  t.equal(cs.physics.query_box(12, -50, 10, 100), {})
  t.equal(cs.physics.query_box(10, -50, 0, 100), { box })
  box:destroy()
  t.equal(cs.physics.query_point(0, 0), { ball })
end)
