local pictures = require("pictures")
local t = require("cases")

local CONF = "return { width = 160, height = 120 }"

local function picture_of(main, steps, ...)
  return pictures.screenshot({ ["conf.lua"] = CONF, ["main.lua"] = main, ["white.png"] = t.fixture("white.png") },
    steps, ...)
end

-- The left, top, right and bottom of what is not black.
local function extent(picture)
  local left, top, right, bottom = math.huge, math.huge, 0, 0
  for y = 0, picture.height - 1 do
    for x = 0, picture.width - 1 do
      if picture:color(x, y) ~= "#000000" then
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x + 1), math.max(bottom, y + 1)
      end
    end
  end
  return { left, top, right, bottom }
end

-- Spawns `emitter`, with one particle that goes right at 60 pixels a second unless `properties` say otherwise.
local function one_particle(properties, transform)
  return ([[
    local emitter = block:spawn { name = "emitter", transform = { x = 20, y = 20, %s },
      particles = { rate = 0, burst = 1, spread = 0, speed = 60, lifetime = 2, %s } }
  ]]):format(transform or "", properties)
end

t.test("emit starts particles at a point of the world, and leaves the block and the others alone", function()
  local spawn = one_particle("speed = 0")
  t.equal(extent(picture_of(t.init(spawn .. "emitter.particles:emit(1, 100, 70)"), 5)), { 18, 18, 102, 72 })
  t.fails(t.play { ["main.lua"] = t.init(spawn .. "emitter.particles:emit(1, 100)") }, "both x and y")
  spawn = one_particle("space = 'local'")
  t.fails(t.play { ["main.lua"] = t.init(spawn .. "emitter.particles:emit(1, 0, 0)") }, 'space is "world"')
end)

t.test("speed, gravity, drag and the block's turn and scale put a particle where they should", function()
  local function middle(...)
    local box = extent(picture_of(t.init(one_particle(...)), 60))
    return (box[1] + box[3]) / 2, (box[2] + box[4]) / 2, box[3] - box[1]
  end
  t.equal({ middle("") }, { 80, 20, 4 })
  t.near(select(2, middle("gravity_y = 100")), 20 + 100 / 2, 1)
  t.near(middle("drag = 2"), 20 + 60 * (1 - math.exp(-2)) / 2, 1)
  for _, space in ipairs { "space = 'world'", "space = 'local'" } do
    t.equal({ middle(space, "rotation = math.pi / 2, scale_x = 1.5, scale_y = 1.5") }, { 20, 110, 6 })
  end
end)

t.test("colour and size follow the life, for a few particles and for a crowd", function()
  for _, count in ipairs { 1, 2000 } do
    local picture = picture_of(t.init(one_particle(("max = %d, colors = { '#ff0000', '#00ff00', '#0000ff' }, "
      .. "color = { 1, 0.5, 1 }, sizes = { 1, 5 }"):format(count)) .. "emitter.particles:emit(2000)"), 30)
    t.equal(extent(picture), { 46, 16, 54, 24 })
    local r, g, b = picture:rgba(50, 20)
    t.near(r, 128, 2)
    t.near(g, 64, 2)
    t.equal(b, 0)
  end
end)

t.test("particles stay in the world or go with their block, however far out", function()
  local moves = "function component.update(_, block) block.emitter.transform.y = 19 + cs.timing.step_count end"
  t.equal(extent(picture_of(t.init(one_particle("")) .. moves, 41)), { 59, 18, 63, 22 })
  t.equal(extent(picture_of(t.init(one_particle("space = 'local'")) .. moves, 41)), { 59, 58, 63, 62 })
  t.equal(extent(picture_of(t.init(one_particle("") .. [[
    block:spawn { transform = { x = 80, y = 60 }, camera = {} }
    block.transform:set_position(1e9, -1e9)]]), 41)), { 59, 18, 63, 22 })
end)

t.test("a fast emitter leaves an unbroken trail, and a teleport leaves none", function()
  local function trail(method)
    return picture_of(t.init(one_particle("") .. "emitter.particles.speed, emitter.particles.rate = 0, 3000") .. ([[
      function component.update(_, block)
        if cs.timing.step_count == 3 then block.emitter.transform:%s(120, 20) end
      end]]):format(method), 3)
  end
  local moved, teleported = trail("set_position"), trail("teleport")
  for x = 24, 116 do
    t.equal({ moved:color(x, 20), teleported:color(x, 20) }, { "#ffffff", "#000000" })
  end
  t.equal(teleported:color(120, 20), "#ffffff")
end)

t.test("they take their place among sprites, and their blend mode stays theirs", function()
  local picture = picture_of(t.init([[
    local function square(x, color, layer)
      block:spawn { transform = { x = x, y = 20 }, sprite = { image = "white.png", color = color, layer = layer } }
    end
    square(20, "#0000ff", 2)
    block:spawn { transform = { x = 30, y = 20 },
      particles = { speed = 0, rate = 0, burst = 1, size = 10, color = "#00ff00", blend = "add", layer = 1 } }
    square(40, "#ff0000", 0)]]), 1)
  t.equal({ picture:color(20, 20), picture:color(30, 5), picture:color(40, 20) }, { "#0000ff", "#00ff00", "#ffff00" })
end)

t.test("the seed fixes the particles, and they leave math.random alone", function()
  local prints = "function component.update() print(math.random()) end"
  local function run(source, seed)
    return picture_of(t.init(source) .. prints, 20, "--seed", seed)
  end
  local spray = "block:spawn { transform = { x = 80, y = 60 }, particles = { rate = 300, speed_variation = 50 } }"
  local picture, result = run(spray, 1)
  t.equal(picture:count_differences(run(spray .. " math.random()", 1), 0), 0)
  assert(picture:count_differences(run(spray, 2), 0) > 200)
  t.equal(result.out, select(2, run("", 1)).out)
end)

t.test("on_particles_end comes once, and emitting more in it spares the block", function()
  t.equal(t.succeeds(t.play({
    ["main.lua"] = t.init("block:spawn { puff = {}, particles = { rate = 0, burst = 2, lifetime = 0.1, "
      .. "auto_destroy = true } }"),
    ["components/puff.lua"] = [[
      function component.on_particles_end(component, block)
        print("end", cs.timing.step_count)
        block.particles:emit(cs.timing.step_count == 6 and 1 or 0)
      end
      function component.on_destroy() print("gone", cs.timing.step_count) end]],
  }, 30)), "end\t6\nend\t12\ngone\t12\n")
end)

t.test("the example and the bench scene run", function()
  t.succeeds(t.play("assets/examples/particles", 30))
  t.succeeds(t.play("bench/scenes/particles", 3))
end)
