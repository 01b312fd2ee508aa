-- Ships, bugs and shots. All face right.
local neon = require("swarm.neon")
local Picture = require("picture")

---The upper half of each shape, as paths of x and y from its middle. The lower half mirrors it.
---A `fill` colours what the first path encloses.
local SHAPES = {
  ship = {
    size = 72, color = "#a0f4ff", fill = "#0c2c70", radius = 1.4, { 24, 0, -5, 9, -18, 19, -12, 5, -15, 0 },
    { 9, 0, -4, 3, -4, 0 },
  },
  mite = { size = 30, color = "#ffffff", radius = 0.8, glow = 7, { 8, 0, -6, 5.5, -2, 0 } },
  wasp = { size = 36, color = "#ffa020", radius = 0.8, glow = 6, { 11, 0, 0, 3.5, -10, 0 }, { 2, 3, -6, 10, -3, 3 } },
  spitter = {
    size = 60, color = "#a060ff", { 15, 0, 8, 13, -8, 13, -15, 0 }, { 6, 0, 0, 6, -6, 0 }, { 8, 13, 19, 9 },
    { -8, 13, -15, 19 },
  },
  queen = {
    size = 220, color = "#ff3050", fill = "#38061c", radius = 1.8, glow = 16,
    { 56, 0, 48, 15, 30, 18, 22, 11, 10, 26, -30, 80, -62, 88, -52, 52, -16, 18, -34, 26, -62, 19, -90, 0 },
    { 48, 15, 70, 25, 90, 9 }, { 20, 16, 34, 44, 58, 54 }, { 4, 22, -52, 76 }, { 16, 0, 0, 11, -16, 0 },
    { -34, 26, -40, 0 }, { -52, 21, -57, 0 }, { -70, 13, -73, 0 }, { 44, 7, 37, 9 },
  },
  shot = { size = 28, color = "#30e0ff", radius = 1.1, glow = 5, { -7, 0, 7, 0 } },
  spit = { size = 30, color = "#ffe040", radius = 4, glow = 10, { 0, 0, 0, 0 } },
  gem = { size = 22, color = "#40ff90", radius = 0.7, glow = 5, { 3.5, 0, 0, 5, -3.5, 0 } },
  spark = { size = 16, color = "#ffffff", radius = 0.7, glow = 3, { -4, 0, 4, 0 } },
  sight = { size = 36, color = "#30e0ff", glow = 4, { 11, 0, 5, 0 }, { -11, 0, -5, 0 }, { 0, 5, 0, 11 } },
}

local function encloses(path, x, y)
  local is_inside = false
  for index = 1, #path - 2, 2 do
    local x1, y1, x2, y2 = unpack(path, index, index + 3)
    if (x1 > x) ~= (x2 > x) and y < y1 + (x - x1) / (x2 - x1) * (y2 - y1) then
      is_inside = not is_inside
    end
  end
  return is_inside
end

local function draw(shape)
  local lines, middle = {}, shape.size / 2
  for _, path in ipairs(shape) do
    for index = 1, #path - 2, 2 do
      for side = -1, 1, 2 do
        local x1, y1, x2, y2 = unpack(path, index, index + 3)
        lines[#lines + 1] = { middle + x1, middle + y1 * side, middle + x2, middle + y2 * side }
      end
    end
  end
  local tube = { color = shape.color, radius = shape.radius or 1.1, glow = shape.glow or 9 }
  local picture = neon(shape.size, shape.size, lines, tube)
  return picture:fill(0, 0, shape.size, shape.size, function(x, y)
    if shape.fill and encloses(shape[1], x + 0.5 - middle, math.abs(y + 0.5 - middle)) then
      local light = cg.color(picture.pixels:get_pixel(x, y))
      return cg.color(shape.fill):lerp(light:with_alpha(1), light.a)
    end
  end)
end

---Honeycomb, which repeats.
local function floor()
  local lines = {
    { 0, 0, 16, 28 }, { 16, 28, 0, 56 }, { 16, 28, 48, 28 }, { 48, 28, 64, 0 }, { 48, 28, 64, 56 }, { 64, 0, 96, 0 },
    { 64, 56, 96, 56 },
  }
  return neon(96, 56, lines, { color = "#4050ff", radius = 0.5, glow = 7 })
end

return function(folder)
  for name, shape in pairs(SHAPES) do
    draw(shape):save(folder .. "images/" .. name .. ".png")
  end
  floor():save(folder .. "images/floor.png")
  Picture.new(64, 64, function(x, y)
    return { 1, 1, 1, math.max(1 - math.sqrt((x - 31.5) ^ 2 + (y - 31.5) ^ 2) / 32, 0) ^ 2 }
  end):save(folder .. "images/glow.png")
end
