local t = require("lib.spec")

t.test("the rate is kept exactly, whole or not", function(stage)
  local emitters = {}
  for index, rate in ipairs { 0.5, 7, 60, 100, 1234.5 } do
    emitters[index] = stage:spawn { particles = { rate = rate, lifetime = 100, max = 5000 } }.particles
  end
  t.step(120)
  for _, emitter in ipairs(emitters) do
    t.equal(emitter.count, emitter.rate * 2)
  end
end)

t.test("a particle lives for its lifetime, to the step", function(stage)
  for _, steps in ipairs { 1, 6, 7, 30, 41, 60 } do
    local emitter = stage:spawn { particles = { rate = 0, burst = 3, lifetime = steps / 60 } }.particles
    t.step(steps - 1)
    t.equal(emitter.count, steps > 1 and 3 or 0)
    t.step()
    t.equal(emitter.count, 0)
  end
end)

t.test("lifetimes vary evenly about the middle", function(stage)
  local emitter = stage:add("particles", { rate = 0, burst = 9000, max = 9000, lifetime_variation = 0.5 })
  t.step(29)
  t.equal(emitter.count, 9000)
  t.step(31)
  t.near(emitter.count, 4500, 400)
  t.step(30)
  t.equal(emitter.count, 0)
end)

t.test("max holds against the rate, emit and being lowered", function(stage)
  local emitter = stage:add("particles", { rate = 1e9, max = 100 })
  t.step(2)
  emitter:emit(2 ^ 31 - 1)
  t.equal(emitter.count, 100)
  emitter.max = 10
  t.step()
  t.equal(emitter.count, 10)
  emitter:clear()
  cs.particles.emit(stage, 4)
  t.equal(cs.particles.get_count(stage), 4)
  emitter.space = "world"
  t.equal(emitter.count, 4)
  emitter.space = "local"
  t.equal(emitter.count, 0)
end)

t.test("a duration ends emitting, and starting again bursts again", function(stage)
  local emitter = stage:add("particles", { rate = 100, burst = 1000, max = 5000, duration = 0.5, lifetime = 100 })
  t.step(29)
  t.equal(emitter.emitting, true)
  t.step()
  t.equal({ emitter.emitting, emitter.count }, { false, 1050 })
  emitter.emitting = true
  t.step(40)
  t.equal(emitter.count, 2100)
end)

t.test("particles stand still while paused or disabled", function(stage)
  local emitter = stage:add("particles", { rate = 60, lifetime = 0.5 })
  t.step(10)
  cs.timing.set_paused(true)
  t.step(40)
  cs.timing.set_paused(false)
  stage.enabled = false
  t.step(40)
  t.equal(emitter.count, 10)
end)

t.test("auto_destroy waits for particles to have come and gone", function(stage)
  local burst = stage:spawn { particles = { rate = 0, burst = 5, lifetime = 0.1, auto_destroy = true } }
  local idle = stage:spawn { particles = { rate = 0, lifetime = 0.1, auto_destroy = true } }
  local sparse = stage:spawn { particles = { rate = 10, lifetime = 0.01, auto_destroy = true } }
  t.step(5)
  t.equal(burst.alive, true)
  t.step(20)
  t.equal({ burst.alive, idle.alive, sparse.alive }, { false, true, true })
  idle.particles:emit(1)
  sparse.particles.emitting = false
  t.step(6)
  t.equal({ idle.alive, sparse.alive }, { false, false })
end)

t.test("memory follows the particles, not max, and is given back", function(stage)
  local function cycle()
    local before = cs.debug.stats().native_bytes
    local block = stage:spawn { particles = { rate = 0, max = 1000000 } }
    block.particles:emit(10000)
    local taken = cs.debug.stats().native_bytes - before
    block:destroy()
    t.step()
    return taken, cs.debug.stats().native_bytes - before
  end
  cycle()
  local taken, left = cycle()
  assert(taken > 300000 and taken < 1000000, taken)
  t.equal(left, 0)
end)

t.test("no numbers break an emitter", function(stage)
  math.randomseed(11)
  local names = {}
  for name in ("rate duration elapsed width height radius lifetime lifetime_variation speed speed_variation direction "
    .. "spread gravity_x gravity_y drag size size_variation rotation rotation_variation spin spin_variation")
    :gmatch("%S+") do
    names[#names + 1] = name
  end
  local function extreme()
    return ({ 0, 1, -1, 5e-324, 1e-30, 1e4, 1e20, 1.7e308, -1.7e308 })[math.random(9)]
  end
  for round = 1, 120 do
    local block = stage:spawn { particles = {
      max = 400, burst = 300, shape = ({ "point", "circle", "ring", "box" })[round % 4 + 1], align = round % 3 == 0,
      outward = round % 5 == 0, space = round % 7 == 0 and "local" or "world", sizes = { extreme(), extreme() },
      colors = round % 2 == 0 and {} or { { extreme(), 0, 0, extreme() }, { extreme(), 0, 0 } },
    } }
    for _ = 1, 3 do
      for _ = 1, 4 do
        pcall(cs.particles["set_" .. names[math.random(#names)]], block, extreme())
      end
      block.transform[({ "x", "rotation", "scale_x", "scale_y" })[math.random(4)]] = extreme()
      block.particles:emit(20)
      t.step()
      assert(block.particles.count >= 0 and block.particles.count <= 400)
    end
    block:destroy()
  end
end)

t.test("mistakes are errors", function(stage)
  local emitter = stage:add("particles")
  t.raises(function() emitter.rate = -1 end, "spec/particles.lua:", "particles.rate must be")
  t.raises(function() emitter.max = 1e9 end, "from 0 to 1000000")
  t.raises(function() emitter.count = 1 end, "read-only")
  t.raises(function() emitter:emit(-1) end, "negative")
  t.raises(function() emitter.shape = "rign" end, "mean 'ring'")
end)
