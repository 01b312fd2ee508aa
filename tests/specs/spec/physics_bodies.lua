local solids = require("lib.solids")
local t = require("lib.spec")

local place, wall = solids.place, solids.wall

local GRAVITY = 600

local function test(name, gravity, body)
  t.test(name, function(stage)
    cs.physics.set_gravity(0, gravity)
    body(stage)
  end)
end

local function crate(parent, x, y, body, collider)
  return place(parent, x, y, collider or {}, { body = body or {} })
end

test("a body falls, lands once, rests and sleeps", GRAVITY, function(stage)
  local add, heard = solids.watcher(stage)
  wall(stage, -100, 200, 200, 10, { name = "floor" })
  local box = add("box", 0, 0, {}, { body = {} })
  t.step(30)
  t.near(box.body.velocity_y, 300)
  t.near(box.transform.y, 77.5)
  t.step(70)
  t.near(box.transform.y, 192, 0.06)
  t.near(box.toucher.contact.speed, 480, 10)
  t.equal({ heard(), box.body.sleeping, box.toucher.contact.normal_y }, { "box+floor", true, -1 })
end)

test("forces, impulses and torques go by mass and shape", 0, function(stage)
  local box = crate(stage, 0, 0, { mass = 2 }, { width = 12, height = 12 })
  box.body:apply_impulse(10, 0)
  t.equal({ box.body:get_velocity() }, { 5, 0 })
  box.body:apply_force(0, 120)
  box.body:apply_torque(48 * 60)
  t.step(2)
  t.near(box.body.velocity_y, 1)
  t.near(box.body.angular_velocity, 1)
  box.body:apply_impulse(0, 8, box.transform.x + 6, box.transform.y)
  t.near(box.body.angular_velocity, 2)
  box.body.damping, box.body.fixed_rotation = 60, true
  t.step()
  t.near(box.body.velocity_x, 2.5)
  t.equal(box.body.angular_velocity, 0)
end)

test("a collision keeps momentum", 0, function(stage)
  local light = crate(stage, 0, 0, { velocity_x = 400, bounce = 1 }, { shape = "circle" })
  local heavy = crate(stage, 50, 0, { mass = 3 }, { shape = "circle" })
  t.step(20)
  t.near(light.body.velocity_x, -200, 1e-6)
  t.near(heavy.body.velocity_x, 200, 1e-6)
end)

test("bounce gives back its share of the speed", GRAVITY, function(stage)
  wall(stage, -100, 208, 200, 10)
  for _, shape in ipairs { "circle", "box" } do
    local ball, highest = crate(stage, 0, 0, { bounce = 0.7 }, { shape = shape }), math.huge
    t.step(55)
    for _ = 1, 45 do
      t.step()
      highest = math.min(highest, ball.transform.y)
    end
    t.near(200 - highest, 200 * 0.49, 5)
    t.step(260)
    assert(ball.body.sleeping, shape)
    ball:destroy()
  end
end)

test("friction stops a body where it should, and without it no seam does", GRAVITY, function(stage)
  for column = -2, 40 do
    wall(stage, column * 16, 8, 16, 16)
  end
  local rough = crate(stage, 0, 0, { velocity_x = 240 }, { hits = "default", group = "rough" })
  local smooth = {}
  for index, shape in ipairs { "box", "circle", "capsule" } do
    smooth[index] = crate(stage, 0, 0, { velocity_x = 333, friction = 0 },
      { shape = shape, width = 24, hits = "default", group = "smooth" })
  end
  t.step(60)
  t.near(rough.transform.x, 96, 3)
  for _, block in ipairs(smooth) do
    t.near(block.transform.x, 333, 0.5)
    t.near(block.transform.y, 0, 0.1)
  end
end)

test("a fast body passes through no thin wall, and no sensor misses it", 0, function(stage)
  local add, heard = solids.watcher(stage)
  wall(stage, 1000, -500, 1, 1000, { name = "wall" })
  place(stage, 500, 0, { width = 1, sensor = true }, { name = "beam" })
  for _, speed in ipairs { 3000, 50000, 1e300 } do
    for _, shape in ipairs { "box", "circle" } do
      local shot = add("shot", 0, 0, { shape = shape, width = 4, height = 4, radius = 2 },
        { body = { velocity_x = speed } })
      t.step(25)
      t.near(shot.transform.x, 998, 0.5)
      t.contains(heard(), "shot+wall", "shot+beam", "shot-beam")
      shot:destroy()
    end
  end
end)

test("a body that is struck hard is not driven through a wall", 0, function(stage)
  wall(stage, 130, -500, 1, 1000)
  local ball = crate(stage, 100, 0, { bounce = 1 }, { shape = "circle", radius = 4 })
  crate(stage, 0, 0, { velocity_x = 20000, mass = 5 }, { shape = "circle", radius = 4 })
  t.step(10)
  assert(ball.transform.x < 130, ball.transform.x)
end)

test("a stack stands, sleeps, and wakes when its support goes", GRAVITY, function(stage)
  wall(stage, -100, 0, 200, 10)
  local boxes = {}
  for index = 1, 8 do
    boxes[index] = crate(stage, 0, 8 - index * 16)
  end
  t.step(150)
  t.near(boxes[8].transform.x, 0, 1)
  t.near(boxes[8].transform.y, -120, 0.6)
  assert(boxes[8].body.sleeping)
  boxes[1].enabled = false
  t.step(40)
  t.near(boxes[8].transform.y, -104, 1)
end)

test("writing a sleeping body's transform or velocity moves and wakes it", GRAVITY, function(stage)
  local floor, box = wall(stage, -500, 8, 1000, 10), crate(stage, 0, 0)
  for _, disturb in ipairs {
    function() box.transform:set_position(200, -50) end,
    function() box.body.velocity_y = -100 end,
    function() floor.transform.y = floor.transform.y + 100 end,
    function() cs.physics.set_gravity(0, -GRAVITY) end,
  } do
    t.step(80)
    assert(box.body.sleeping)
    disturb()
    local y = box.transform.y
    t.step(3)
    assert(not box.body.sleeping and box.transform.y ~= y)
  end
  t.near(box.transform.x, 200, 0.02)
end)

test("paused and disabled bodies stay as they are", GRAVITY, function(stage)
  local box, off = crate(stage, 0, 0), crate(stage, 100, 0)
  local runner = place(stage, 200, 0, {}, { body = {}, pause_mode = "run" })
  off.enabled = false
  t.step(2)
  local y = box.transform.y
  cs.timing.set_paused(true)
  t.step(5)
  t.equal({ box.transform.y, box.body.velocity_y, off.transform.y, runner.body.velocity_y }, { y, 20, 0, 70 })
end)

test("a body under a turned, stretched parent moves in the world", GRAVITY, function(stage)
  wall(stage, -500, 100, 1000, 10)
  local top = stage:spawn { transform = { rotation = 0.7, scale_x = -2, scale_y = 2 },
    { name = "box", collider = {}, body = {} } }
  t.step(200)
  t.near(select(2, top.box.transform:get_world_position()), 84, 0.1)
  t.near(math.sin(2 * (top.box.transform.rotation - 0.7)), 0, 0.02)
end)

test("children's colliders are one body, which turns about its centre of mass", 0, function(stage)
  local bar = stage:spawn { body = { angular_velocity = math.pi },
    { transform = { x = 20 }, collider = {} }, { transform = { x = 30 }, collider = {} } }
  t.step(60)
  t.near(bar.transform.x, 50, 1e-6)
  t.near(bar.transform.y, 0, 1e-6)
end)

test("a body inside another body's block moves by itself", 0, function(stage)
  local car = stage:spawn { collider = {}, body = { velocity_x = 60, angular_velocity = 2 },
    { name = "wheel", transform = { y = 50 }, collider = {}, body = {} } }
  t.step(60)
  local x, y = car.wheel.transform:get_world_position()
  t.near(x, 0, 1e-6)
  t.near(y, 50, 1e-6)
  t.near(car.wheel.transform.rotation, -2, 1e-6)
end)

test("platforms carry bodies, whether kinematic or moved by a script", GRAVITY, function(stage)
  local lifts = { wall(stage, -50, 8, 100, 10, { body = { type = "kinematic", velocity_x = 30, velocity_y = -60 } }),
    wall(stage, 450, 8, 100, 10), wall(stage, 950, 8, 100, 10) }
  local boxes = { crate(stage, 0, 0), crate(stage, 500, 0), crate(stage, 1000, 0) }
  for _ = 1, 90 do
    lifts[2].transform:translate(0.5, -1)
    lifts[3].collider:move(0.5, -1)
    t.step()
  end
  for index, box in ipairs(boxes) do
    t.near(lifts[index].transform.y, 13 - 90, 1e-6)
    t.near(box.transform.y, -90, 0.1)
    t.near(box.transform.x, lifts[index].transform.x, 2)
  end
end)

test("a collider that moves itself stops at a body, and stands on it", GRAVITY, function(stage)
  local add, heard = solids.watcher(stage)
  wall(stage, -100, 8, 300, 10)
  local box = place(stage, 50, 0, {}, { name = "box", body = {} })
  local hero = add("hero", 0, -1, {})
  for _ = 1, 30 do
    hero.collider:move(3, 0)
    t.step()
  end
  t.near(hero.transform.x, 34, 0.05)
  t.equal(heard(), "hero+box")
  hero.transform:set_position(50, -40)
  hero.collider:move(0, 100)
  t.equal(hero.collider:get_floor(), box)
end)

test("a paddle that a script moves adds its speed to a rebound", 0, function(stage)
  local paddle = place(stage, 0, 0, { height = 100 })
  local ball = crate(stage, 101, 0, { velocity_x = -300, bounce = 1 }, { shape = "circle" })
  for _ = 1, 20 do
    t.step()
    paddle.transform:translate(2, 0)
  end
  t.near(ball.body.velocity_x, 540, 1e-6)
end)

test("a body jumps through a one-way platform and lands on it", GRAVITY, function(stage)
  local add, heard = solids.watcher(stage)
  place(stage, 0, -45, { width = 100, height = 10, one_way = true }, { name = "ledge" })
  local box = add("box", 0, 0, {}, { body = { velocity_y = -350 } })
  t.step(30)
  t.equal(heard(), "")
  t.step(60)
  t.near(box.transform.y, -58, 0.1)
  t.equal(heard(), "box+ledge")
end)

test("a pin and a pivot hold their distance as they swing", GRAVITY, function(stage)
  local bob = place(stage, 100, 0, {}, { body = {}, joint = { type = "pin", other_anchor = { 0, 0 } } })
  local door = place(stage, 550, 0, { width = 100 }, { body = {}, joint = { anchor = { -50, 0 } } })
  for _ = 1, 45 do
    t.step()
    t.near(cg.vec2(bob.transform:get_position()):length(), 100, 1)
    t.near(cg.vec2(door.transform.x - 500, door.transform.y):length(), 50, 1)
  end
  assert(bob.transform.y > 90 and door.transform.rotation > 1)
  t.equal({ bob.joint.length, door.joint.other_anchor[1] }, { 100, 500 })
end)

test("a rope lets a body fall freely, stops it at its length, and then bears its weight", GRAVITY, function(stage)
  local joint = { type = "rope", other_anchor = { 0, 0 }, length = 100 }
  local tied = place(stage, 0, -50, { hits = {} }, { body = { mass = 1000 }, joint = joint })
  local free = place(stage, 500, -50, {}, { body = {} })
  for _ = 1, 60 do
    t.step()
    t.near(tied.transform.y, math.min(free.transform.y, 100), 0.2)
  end
  t.near(tied.joint.force / 1000, select(2, cs.physics.get_gravity()), 5)
end)

test("a taut rope swings as a pin does", GRAVITY, function(stage)
  local bobs = {}
  for index, type in ipairs { "rope", "pin" } do
    bobs[index] = place(stage, 80, 60, { hits = {} }, { body = {}, joint = { type = type, other_anchor = { 0, 0 } } })
  end
  t.step(75)
  assert(bobs[1].transform.x < -70)
  t.near(bobs[1].transform.x, bobs[2].transform.x, 0.5)
  t.near(bobs[1].transform.y, bobs[2].transform.y, 0.5)
end)

test("a long chain with a weight on its end holds together", GRAVITY, function(stage)
  local link
  for index = 1, 30 do
    link = place(stage, index * 10 - 5, 0, { width = 10, height = 3 },
      { body = { mass = index == 30 and 10 or 1 }, joint = { other = link, anchor = { -5, 0 } } })
  end
  for _ = 1, 400 do
    t.step()
    assert(cg.vec2(link.transform:get_position()):length() < 360)
  end
  assert(link.transform.y > 150)
end)

test("a spring stretches by weight over stiffness, and follows its other block", GRAVITY, function(stage)
  local hook = stage:spawn {}
  local bob = place(stage, 0, 50, {}, { body = { mass = 2 },
    joint = { type = "spring", other = hook, stiffness = 60, damping = 15 } })
  t.step(200)
  t.near(bob.transform.y, 70, 1.5)
  assert(bob.body.sleeping)
  hook.transform.y = -100
  t.step(200)
  t.near(bob.transform.y, -30, 1.5)
  hook:destroy()
  t.step(60)
  assert(bob.transform.y > 200)
end)

test("motors drive a cart whose wheels overlap it", GRAVITY, function(stage)
  wall(stage, -100, 18, 2000, 10)
  local cart = crate(stage, 0, 0, {}, { width = 60 })
  for x = -25, 25, 50 do
    cart:spawn { transform = { x = x, y = 8 }, collider = { shape = "circle", radius = 10 }, body = { friction = 1 },
      joint = { other = cart }, { joint = { type = "motor", other = cart, speed = 10, max_force = 3000 } } }
  end
  t.step(120)
  t.near(cart.body.velocity_x, 100, 1)
  t.near(cart.transform.y, 0, 0.5)
end)

test("bad values are errors", 0, function(stage)
  local box = crate(stage, 0, 0)
  for message, action in pairs {
    ["body.mass must be"] = function() box.body.mass = 0 end,
    ["body.velocity_x must be"] = function() box.body.velocity_x = 0 / 0 end,
    ["body.friction must be"] = function() box.body.friction = -1 end,
    ["needs both x and y"] = function() box.body:apply_force(1, 1, 5) end,
    ["x must be from -1000000000 to"] = function() cs.physics.set_gravity(1e300, 0) end,
    ["from 1 to 256"] = function() cs.physics.set_substeps(0) end,
  } do
    t.raises(action, message)
  end
end)

test("in a crowd, bodies that hardly move still meet and leave what is around them", GRAVITY, function(stage)
  local add, heard = solids.watcher(stage)
  wall(stage, 0, 8, 4000, 10)
  for index = 1, 150 do
    crate(stage, index * 20, -8, { can_sleep = false })
    crate(stage, index * 20, -24, { can_sleep = false })
  end
  local shelf = wall(stage, -110, 8, 20, 10, { name = "shelf" })
  add("resting", -100, 0, {}, { body = { can_sleep = false } })
  wall(stage, -280, -50, 10, 100, { name = "post" })
  local creeper = add("creeper", -292, 0, {}, { body = { can_sleep = false, gravity_scale = 0, velocity_x = 1 } })
  t.step(120)
  t.equal(heard(), "resting+shelf")
  t.step(240)
  t.equal(heard(), "creeper+post")
  t.near(creeper.transform.x, -288.25, 0.25)
  local visitor = place(stage, -100, 0, { sensor = true }, { name = "visitor" })
  t.step(2)
  visitor.transform.x = -500
  t.step(2)
  t.equal(heard(), "resting+visitor resting-visitor")
  shelf.transform.x = -600
  t.step(30)
  t.equal(heard(), "resting-shelf")
  assert(stage.resting.transform.y > 60)
  t.near(stage.children[3].transform.y, -16, 0.1)
end)
