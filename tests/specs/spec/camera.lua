local t = require("lib.spec")

local function position(block)
  return { block.transform:get_world_position() }
end

t.test("a camera starts on what it follows, and keeps up within the step", function(stage)
  local hero = stage:spawn { transform = { x = 500 }, probe = { hooks = { late_update = function(_, block)
    block.transform:translate(10, 0)
  end } } }
  local holder = stage:spawn { transform = { y = 70, scale_x = 2 },
    { name = "eye", camera = { follow = hero, offset = { 0, -5 } } } }
  t.step(3)
  t.equal(position(holder.eye), { 520, -5 })
  hero:destroy()
  t.step(2)
  t.equal(position(holder.eye), { 520, -5 })
end)

t.test("the dead zone and smoothing hold it back", function(stage)
  local hero = stage:spawn {}
  local eye = stage:spawn { camera = { follow = hero, dead_zone = { 20, 20 } } }
  t.step()
  hero.transform:set_position(8, 30)
  t.step()
  t.equal(position(eye), { 0, 20 })
  eye.camera.dead_zone, eye.camera.smoothing, hero.transform.y = { 0, 0 }, 0.5, 120
  t.step(30)
  t.near(eye.transform.y, 120 - 100 / math.exp(1), 1e-6)
end)

t.test("the view stays in its bounds, or is centred on smaller ones", function(stage)
  local camera = stage:spawn { transform = { x = -100 }, camera = { bounds = { 0, 0, 200, 20 } } }.camera
  t.equal({ camera:to_world(0, 24) }, { 0, 10 })
  camera.zoom, camera.block.transform.x = 2, 999
  t.equal(camera:to_world(64, 0), 200)
end)

t.test("a shake moves the picture within its strength, and ends", function(stage)
  local offsets = {}
  local camera = stage:spawn { camera = {}, probe = { hooks = { draw = function()
    offsets[#offsets + 1] = math.abs(cs.draw.transform_point(0, 0) - 32)
  end } } }.camera
  camera:shake(10, 0.5)
  camera:shake(1, 5)
  t.step(32)
  local largest = math.max(unpack(offsets))
  assert(largest > 3 and largest <= 10, largest)
  t.equal({ offsets[32], camera.block.transform.x }, { 0, 0 })
end)

t.test("parallax moves sprites and drawing by a share of the camera's movement", function(stage)
  stage:spawn { transform = { x = 32 + 20, y = 24 }, camera = {} }
  stage:spawn { transform = { x = 20, y = 2 }, sprite = { image = "fixtures/white.png", parallax = { 0.5, 1 } } }
  local x
  stage:spawn { probe = { hooks = { draw = function()
    cs.draw.parallax(0)
    x = cs.draw.transform_point(7, 0)
  end } } }
  t.step(30)
  t.in_draw(function()
    local pixels = cs.draw.capture()
    t.equal({ x, (pixels:get_pixel(7, 2)), (pixels:get_pixel(8, 2)), (pixels:get_pixel(12, 2)) }, { 7, 0, 1, 0 })
  end)
end)
