-- The backdrop, and the grass in front of it.
local brush = require("puzzle.brush")

local fill, stroke = brush.fill, brush.stroke

local function ridge(x, level, seed)
  return level + math.sin(x / 260 + seed) * 34 + math.sin(x / 97 + seed * 3) * 7
end

local function hill(color, tree_color, level, seed, size)
  local points = { 640, 360, -640, 360 }
  for x = -640, 640, 8 do
    table.insert(points, x)
    table.insert(points, ridge(x, level, seed))
  end
  for x = -660, 640, size * 4 do
    local at, height = x + math.random() * size * 2, size * (0.8 + math.random() * 0.5)
    local top = ridge(at, level, seed) - height * 1.3
    stroke(tree_color, size / 5, at, top, at, top + height * 1.5)
    for _, puff in ipairs { { -0.5, 0.1, 0.55 }, { 0.5, 0.15, 0.5 }, { 0, -0.25, 0.7 } } do
      fill(tree_color, "circle", at + puff[1] * height, top + puff[2] * height, puff[3] * height)
    end
  end
  fill(color, "polygon", points)
end

local function cloud(x, y, size)
  fill("#fffaf0", "rectangle", x - 2 * size, y, 4 * size, size * 0.8, size * 0.4)
  fill("#fffaf0", "circle", x - size * 0.6, y, size * 0.75)
  fill("#fffaf0", "circle", x + size * 0.55, y + size * 0.15, size * 0.6)
end

local function backdrop()
  for y = 0, 719 do
    fill(cg.color("#a5dcec"):lerp("#ffeec4", math.min(y / 520, 1)), "rectangle", -640, y - 360, 1280, 1)
  end
  for ring = 3, 1, -1 do
    fill(ring == 1 and "#fffbe2" or "#fff8d848", "circle", 420, -110, 26 + ring * 30)
  end
  cloud(-450, -150, 38)
  cloud(60, -215, 26)
  cloud(540, -30, 28)
  hill("#cfe2bc", "#c5ddba", 120, 1, 17)
  hill("#b4d59c", "#a7cf9a", 190, 3.4, 28)
  hill("#9bc980", "#8ec284", 275, 5, 44)
  for _, layer in ipairs { { "#3f8a4e", 30 }, { "#2f7044", 4 } } do
    for x = -660, 660, 44 do
      local droop = (math.abs(x) / 640) ^ 4 * 70
      fill(layer[1], "circle", x + math.random() * 20, layer[2] + droop - 380, 30 + math.random() * 14)
      fill(layer[1], "rectangle", x - 12, -380, 68, layer[2] + droop)
    end
  end
end

local function grass()
  for _, layer in ipairs { { "#63b04b", -16 }, { "#4a9844", 0 } } do
    fill(layer[1], "rectangle", -640, layer[2], 1280, 64)
    for x = -640, 640, 7 do
      fill(layer[1], "polygon", x - 5, layer[2] + 1, x + math.random(-5, 5), layer[2] - math.random(4, 14), x + 5,
        layer[2] + 1)
    end
  end
  for _ = 1, 36 do
    local x, y = math.random(-630, 630), math.random(-4, 24)
    for petal = 1, 5 do
      fill("#fff8e8", "circle", x + math.cos(petal * 1.257) * 3, y + math.sin(petal * 1.257) * 3, 2)
    end
    fill("#ffc93c", "circle", x, y, 2)
  end
end

return function(folder)
  brush.save(folder .. "images/orchard.png", 1280, 720, backdrop)
  brush.save(folder .. "images/grass.png", 1280, 64, grass)
end
