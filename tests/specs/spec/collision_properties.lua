-- Seeded random worlds for `move`, judged by geometry of the spec's own.
local solids = require("lib.solids")
local t = require("lib.spec")

local between, pick, place, wall = solids.between, solids.pick, solids.place, solids.wall

local TOLERANCE = 1e-4

-- Every shape is all that lies within a radius of a convex list of points.
local function outline(block)
  local collider, transform = block.collider, block.transform
  local x, y = collider.width / 2, collider.height / 2
  local numbers, radius = { -x, -y, x, -y, x, y, -x, y }, 0
  if collider.shape == "circle" then
    numbers, radius = { 0, 0 }, collider.radius
  elseif collider.shape == "capsule" then
    radius = math.min(x, y)
    numbers = { radius - x, radius - y, x - radius, y - radius }
  elseif collider.shape == "polygon" then
    numbers = collider.points
  end
  local cosine, sine, points = math.cos(transform.rotation), math.sin(transform.rotation), {}
  for index = 1, #numbers, 2 do
    local px, py = numbers[index] * transform.scale_x, numbers[index + 1]
    points[#points + 1] = { transform.x + px * cosine - py * sine, transform.y + px * sine + py * cosine }
  end
  return points, radius
end

local function span(points, x, y)
  local low, high = math.huge, -math.huge
  for _, point in ipairs(points) do
    low, high = math.min(low, point[1] * x + point[2] * y), math.max(high, point[1] * x + point[2] * y)
  end
  return low, high
end

-- Two such shapes are furthest apart across an edge, or along a line between their points.
local function separation(first, second)
  local a, a_radius = outline(first)
  local b, b_radius = outline(second)
  local widest = -math.huge
  local function try(x, y)
    local length = math.sqrt(x * x + y * y)
    if length > 0 then
      local a_low, a_high = span(a, x / length, y / length)
      local b_low, b_high = span(b, x / length, y / length)
      widest = math.max(widest, a_low - b_high, b_low - a_high)
    end
  end
  for _, points in ipairs { a, b } do
    for index, point in ipairs(points) do
      local following = points[index % #points + 1]
      try(following[2] - point[2], point[1] - following[1])
      for _, other in ipairs(points == a and b or {}) do
        try(other[1] - point[1], other[2] - point[2])
      end
    end
  end
  return widest - a_radius - b_radius
end

local function random_collider(size)
  local points, count = {}, math.random(3, 7)
  local width, height = between(1, size), between(1, size)
  for corner = 1, count do
    local angle = (corner + between(0, 0.8)) / count * 2 * math.pi
    table.insert(points, math.cos(angle) * width / 2)
    table.insert(points, math.sin(angle) * height / 2)
  end
  return { shape = pick { "box", "circle", "capsule", "polygon" }, width = width, height = height,
    radius = width / 2, points = points, max_slope = pick { 0, 0.87 } }
end

local function spawn_random(parent, size)
  return parent:spawn { collider = random_collider(size), transform = {
    x = between(-160, 160), y = between(-160, 160), rotation = pick { 0, between(0, 7) }, scale_x = pick { 1, -1 } } }
end

local function deepest_overlap(mover, others)
  local least = math.huge
  for _, other in ipairs(others) do
    least = other ~= mover and math.min(least, separation(mover, other)) or least
  end
  return -least
end

t.test("move never ends inside a solid, nor outside walls a hair thick, at any speed", function(stage)
  for seed = 1, tonumber(os.getenv("SEEDS")) or 25 do
    math.randomseed(seed)
    local room = stage:spawn {}
    local all = { wall(room, -200, -200, 400, 0.01), wall(room, -200, 200, 400, 0.01),
      wall(room, -200, -200, 0.01, 400), wall(room, 200, -200, 0.01, 400) }
    for _ = 1, 16 do
      all[#all + 1] = spawn_random(room, 120)
    end
    local movers = {}
    while #movers < 4 do
      local mover = spawn_random(room, 30)
      if deepest_overlap(mover, all) > 0 then
        mover:destroy()
      else
        movers[#movers + 1], all[#all + 1] = mover, mover
      end
    end
    for turn = 1, 150 do
      local length, angle = 10 ^ between(-2, pick { 2, 3, 9 }), pick { between(0, 7), math.random(8) * math.pi / 4 }
      local mover = pick(movers)
      mover.collider:move(math.cos(angle) * length, math.sin(angle) * length)
      for _, checked in ipairs(turn % 10 == 0 and movers or { mover }) do
        local depth, x, y = deepest_overlap(checked, all), checked.transform:get_position()
        assert(depth < TOLERANCE, ("seed %d, move %d: %g inside a solid"):format(seed, turn, depth))
        assert(math.abs(x) < 215 and math.abs(y) < 215, ("seed %d, move %d: got out"):format(seed, turn))
      end
    end
    room:destroy()
  end
end)

t.test("nothing catches on the seams of a floor, a ceiling or a wall", function(stage)
  for seed = 1, 60 do
    math.randomseed(seed)
    local size, turn = pick { 16, between(2, 40) }, pick { 0, 1, 2, 3 } * math.pi / 2
    local origin = pick { 0, between(-1e6, 1e6) }
    local room = stage:spawn { transform = { x = origin, y = origin, rotation = turn } }
    for column = -5, 700 / size do
      wall(room, column * size, 0, size, size)
    end
    local mover = place(room, 0, -50, random_collider(30))
    local function push(along, into)
      local cosine, sine = math.cos(turn), math.sin(turn)
      mover.collider:move(along * cosine - into * sine, along * sine + into * cosine)
    end
    push(0, 100)
    local x, y = mover.transform:get_position()
    for move = 1, 60 do
      local along = pick { between(-1, 10), size / 4, 0.001 }
      push(along, pick { 0, 0.25, between(0, 50) })
      x = x + along
      assert(math.abs(mover.transform.x - x) < 1e-3 and math.abs(mover.transform.y - y) < 1e-3,
        ("seed %d, move %d: caught %g, %g"):format(seed, move, mover.transform.x - x, mover.transform.y - y))
    end
    room:destroy()
  end
end)

t.test("area queries find what overlaps, whatever has moved", function(stage)
  math.randomseed(1)
  local all, probe = {}, stage:spawn { enabled = false, collider = {} }
  for index = 1, 120 do
    all[index] = spawn_random(stage, pick { 10, 60, 600 })
  end
  for index = 1, 60 do
    local length, x, y = 10 ^ between(2, 5), between(-3000, 0), between(-3000, 200)
    all[#all + 1] = index % 2 == 0 and wall(stage, x, y, length, 30) or wall(stage, y, x, 30, length)
  end
  for _ = 1, 100 do
    pick(all).transform:translate(between(-50, 50), between(-50, 50))
    local x, y, size = between(-200, 200), between(-200, 200), between(1, 80)
    local is_box, expected = math.random() < 0.5, {}
    probe.transform:set_position(x, y)
    probe.collider.shape, probe.collider.radius = is_box and "box" or "circle", size
    probe.collider.width, probe.collider.height = size * 2, size
    for _, block in ipairs(all) do
      expected[#expected + 1] = separation(probe, block) < 0 and block or nil
    end
    t.equal(is_box and cs.physics.query_box(x - size, y - size / 2, size * 2, size)
      or cs.physics.query_circle(x, y, size), expected)
  end
end)

t.test("the contacts that scripts were told of are those that overlap", function(stage)
  math.randomseed(2)
  local all, touching = {}, {}
  local hooks = {
    on_collide = function(block, other)
      assert(not touching[block][other], "told twice")
      touching[block][other] = true
    end,
    on_separate = function(block, other)
      touching[block][other] = assert(touching[block][other], "never told") and nil
    end,
  }
  local function add(index)
    all[index] = spawn_random(stage, 120)
    all[index].collider.sensor = math.random() < 0.5
    all[index]:add("toucher", { hooks = hooks })
    touching[all[index]] = {}
  end
  for index = 1, 24 do
    add(index)
  end
  for _ = 1, 40 do
    local index = math.random(#all)
    all[index]:destroy()
    add(index)
    pick(all).transform:translate(between(-50, 50), between(-50, 50))
    pick(all).transform:rotate(1)
    pick(all).collider.shape = pick { "box", "circle" }
    t.step()
    for _, block in ipairs(all) do
      local expected = {}
      for _, other in ipairs(all) do
        expected[other] = other ~= block and separation(block, other) < 0 or nil
      end
      t.equal(touching[block], expected)
    end
  end
end)
