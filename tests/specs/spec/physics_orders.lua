-- Seeded storms of spawns, destroys and wild values, between steps and inside collision callbacks.
local solids = require("lib.solids")
local t = require("lib.spec")

local between, pick = solids.between, solids.pick

local WILD = { 0, 1e-300, 1e-9, -1, 1e4, 1e9, -1e15, 1e300, -1e308 }

-- Returns a trace of all events and of where everything ended.
local function storm(stage, seed, is_wild)
  math.randomseed(seed)
  cs.physics.set_gravity(0, 600)
  local room, all, numbers, trace, budget = stage:spawn {}, {}, {}, {}, 0
  numbers[solids.wall(room, -300, 100, 600, 20)] = 0
  local hooks = {}

  local function number(usual)
    return is_wild and math.random() < 0.2 and pick(WILD) or between(-usual, usual)
  end

  local function size(usual, low, high)
    return math.min(math.max(math.abs(number(usual)), low), high)
  end

  local function joint()
    local other = pick(all)
    return { type = pick { "pivot", "pin", "spring", "motor", "rope" }, other = other and other.alive and other or nil,
      anchor = { number(10), number(10) }, length = pick { -1, 0, size(50, 0, 1e9) }, speed = size(5, 0, 1e3),
      stiffness = size(500, 0, 1e30), damping = size(5, 0, 1e30), collide = math.random() < 0.5 }
  end

  local function spawn(parent)
    local block = parent:spawn {
      transform = { x = number(60), y = number(60), rotation = number(3) },
      collider = { shape = pick { "box", "circle", "capsule" }, width = size(40, 0, 1e9), radius = size(20, 0, 1e9),
        sensor = math.random() < 0.15, one_way = math.random() < 0.1 },
      body = math.random() < 0.8 and { mass = size(10, 1e-6, 1e12), bounce = size(1, 0, 10) },
      joint = math.random() < 0.3 and joint(),
      toucher = { hooks = hooks },
    }
    all[#all + 1] = block
    numbers[block] = #all
  end

  local function toggle(block, kind, values)
    if block[kind] then
      block:remove(kind)
    else
      block:add(kind, values)
    end
  end

  local actions = {
    function() spawn(room) end,
    function() spawn(room) end,
    spawn,
    function(block) block:destroy() end,
    function(block) block.enabled = not block.enabled end,
    function(block) toggle(block, "body") end,
    function(block) toggle(block, "collider") end,
    function(block) toggle(block, "joint", joint()) end,
    function(block) block.transform:set_position(number(60), number(60)) end,
    function(block) block.transform.scale_x = number(2) end,
    function(block) return block.collider and block.collider:move(size(50, 0, 1e9), between(-50, 50)) end,
    function(block) return block.body and block.body:apply_impulse(number(99), number(99), number(9), number(9)) end,
    function(block) return block.body and block.body:apply_force(number(999), number(999)) end,
    function(block) return block.body and cs.body.set_type(block, pick { "dynamic", "kinematic", "static" }) end,
    function(block) return block.body and cs.body.set_fixed_rotation(block, true) end,
    function(block) return block.body and cs.body.set_velocity_x(block, number(500)) end,
  }

  local function act(block)
    if block.alive and budget > 0 then
      budget = budget - 1
      pick(actions)(block)
    end
  end

  for _, entry in ipairs { "on_collide", "on_separate" } do
    hooks[entry] = function(block, other, contact)
      assert(block.alive and (not contact or contact.x + contact.normal_x + contact.speed < math.huge))
      trace[#trace + 1] = ("%s %d %d"):format(entry, numbers[block], numbers[other])
      act(numbers[other] > 0 and pick { block, other } or block)
    end
  end
  for _ = 1, 15 do
    spawn(room)
  end
  for _ = 1, 60 do
    budget = 5
    act(pick(all))
    cs.timing.set_paused(math.random() < 0.05)
    t.step()
  end
  for _, block in ipairs(all) do
    local x, y = 0, 0
    if block.alive then
      x, y = block.transform:get_position()
      assert(x - x == 0 and y - y == 0 and (not block.body or math.abs(block.body.velocity_y) < math.huge))
    end
    trace[#trace + 1] = ("%a %a"):format(x, y)
  end
  cs.timing.set_paused(false)
  room:destroy()
  t.step()
  t.equal(cs.physics.query_box(-5e8, -5e8, 1e9, 1e9), {})
  return trace
end

local SEEDS = tonumber(os.getenv("SEEDS")) or 8

t.test("any order of spawning and destroying is safe", function(stage)
  for seed = 1, SEEDS do
    assert(#storm(stage, seed, false) > 30)
  end
end)

t.test("no value makes the simulation abort or lose its numbers", function(stage)
  for seed = 1, SEEDS do
    assert(#storm(stage, seed, true) > 15)
  end
end)

t.test("contacts, bodies and joints leave no memory behind", function(stage)
  local used = {}
  for round = 1, 4 do
    storm(stage, 1, false)
    used[round] = cs.debug.stats().native_bytes
  end
  t.near(used[4], used[2], 4096)
end)
