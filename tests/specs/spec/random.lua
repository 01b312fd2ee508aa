local t = require("lib.spec")

local function draw(generator, count)
  local values = {}
  for index = 1, count do
    values[index] = generator:random()
  end
  return values
end

t.test("a generator gives SplitMix64's published sequence, compiled or not", function()
  local generator = cs.random.new()
  for _ = 1, 300 do
    generator:set_state("0000000000000000")
    t.equal(generator:random(), tonumber(0xe220a8397b1dcdafULL / 2048) / 2 ^ 53)
    t.equal(generator:random(), tonumber(0x6e789e6aa1b965f4ULL / 2048) / 2 ^ 53)
  end
end)

t.test("seeds, normal numbers and noise keep their values, which players' worlds depend on", function()
  local noise = cs.random.noise
  for _ = 1, 300 do
    t.equal(("%s %.17g %.17g %.17g %.17g %.17g"):format(cs.random.new("world"):get_state(), cs.random.new(7):normal(),
      noise(-1.3), noise(1.3, -2.4), noise(1.3, -2.4, 3.5), noise(1.3, -2.4, 3.5, 4.6)),
      "c5f47fde9327ec26 2.3448850260642304 0.46127078760900408 "
        .. "0.15996949002146721 0.55285518988966942 0.55756997037678957")
  end
end)

t.test("generators are independent, and can be copied and restored", function()
  local first, second = cs.random.new(42), cs.random.new("42")
  draw(cs.random.new(42), 5)
  math.random()
  t.equal(draw(first, 5), draw(second, 5))
  local state, copy = first:get_state(), first:clone()
  local expected = draw(first, 5)
  t.equal(draw(copy, 5), expected)
  first:set_state(state)
  t.equal(draw(first, 5), expected)
  assert(cs.random.new(1):random() ~= cs.random.new(2):random())
  assert(cs.random.new():random() ~= cs.random.new():random())
end)

t.test("whole numbers, shuffles and normal numbers are spread as they should be", function()
  local generator, counts, orders, within, sum = cs.random.new(1), {}, {}, { 0, 0, 0 }, 0
  for _ = 1, 60000 do
    local face, order = generator:random(-2, 3), table.concat(generator:shuffle { 1, 2, 3 })
    counts[face], orders[order] = (counts[face] or 0) + 1, (orders[order] or 0) + 1
    local value = generator:normal(2, 10)
    sum = sum + value
    for deviations = 1, 3 do
      within[deviations] = within[deviations] + (math.abs(value - 10) < 2 * deviations and 1 or 0) / 60000
    end
  end
  for index, order in ipairs { "123", "132", "213", "231", "312", "321" } do
    t.near(counts[index - 3], 10000, 400)
    t.near(orders[order], 10000, 400)
  end
  t.near(sum / 60000, 10, 0.04)
  t.near(within[1], 0.6827, 0.008)
  t.near(within[2], 0.9545, 0.004)
  t.near(within[3], 0.9973, 0.001)
  t.equal({ generator:chance(0), generator:chance(1), generator:pick { "only" }, generator:between(3, 3) },
    { false, true, "only", 3 })
  t.equal(generator:pick {}, nil)
end)

t.test("noise is smooth, and fills the range from 0 to 1", function()
  for count = 1, 4 do
    local generator, lowest, highest = cs.random.new(count), 1, 0
    local point = { 0, 0, 0, 0 }
    local previous = cs.random.noise(unpack(point, 1, count))
    for step = 1, 100000 do
      for axis = 1, count do
        point[axis] = point[axis] - generator:between(0, 0.01) * (axis % 2 * 2 - 1)
      end
      local value = cs.random.noise(unpack(point, 1, count))
      assert(math.abs(value - previous) < 0.06, step)
      previous, lowest, highest = value, math.min(lowest, value), math.max(highest, value)
    end
    assert(lowest >= 0 and lowest < 0.2 and highest > 0.8 and highest <= 1, count)
  end
  t.near(cs.random.noise(5e8, 5e8, 5e8, 5e8), 0.5, 0.5)
end)

t.test("bad arguments are errors", function()
  local generator = cs.random.new(1)
  t.raises(function() generator:random(5, 4) end, "no number from 5 to 4")
  t.raises(function() generator:random(1.5) end, "must be a whole number")
  t.raises(function() generator:random(nil, 3) end, "not nil")
  t.raises(function() generator.random(6) end, "with a colon")
  t.raises(function() generator:shufle {} end, "'shuffle'")
  t.raises(function() generator:set_state("abc") end, "did not come from get_state")
  t.raises(function() cs.random.new(0 / 0) end, "not NaN")
  t.raises(function() cs.random.noise(1, 1e300) end, "a coordinate must be")
end)
