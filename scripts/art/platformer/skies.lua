-- For each time of day, a sky and three ranges of hills that repeat sideways.
local Picture = require("picture")

local WIDTH, HEIGHT = 384, 240

local TIMES = {
  dusk = {
    sky = { "#2f2466", "#4b2f7d", "#733a88", "#a3478a", "#d45b80", "#f57e70", "#ffa868", "#ffd488" },
    orb = { x = 268, y = 92, radius = 24, color = "#fff3c4" }, stars = 25, cloud = { "#b8528a", "#f08080", "#ffc090" },
    peaks = { "#83478f", "#b35c90", "#e07e8c" }, hills = { "#5f3a80", "#9a5088" }, woods = { "#382a5e", "#533470" },
  },
  night = {
    sky = { "#090b26", "#0e1436", "#141e48", "#1b2b5c", "#233c70", "#2c5084", "#3a6896", "#4f84a6" },
    orb = { x = 290, y = 48, radius = 17, color = "#e8f2ff" }, stars = 170, cloud = { "#1f3264", "#35528a", "#6a8cba" },
    peaks = { "#21356a", "#3a5a94", "#3a6494" }, hills = { "#182a56", "#284a7a" }, woods = { "#0f1a3a", "#182c52" },
  },
  dawn = {
    sky = { "#27498f", "#3a66a8", "#5888be", "#82a8cc", "#b2bed0", "#e4c8c4", "#ffd6ae", "#ffecb8" },
    orb = { x = 110, y = 108, radius = 20, color = "#fffdf0" }, stars = 0, cloud = { "#a8acd0", "#f4d0cc", "#fff4e0" },
    peaks = { "#7484b8", "#e8d0d8", "#c4b8d0" }, hills = { "#54709e", "#94a0c0" }, woods = { "#2f4c70", "#4a6a8c" },
  },
}

---Noise that repeats across the width.
local function wave(x, y, size, seed)
  local angle, radius = x / WIDTH * 2 * math.pi, WIDTH / size / (2 * math.pi)
  return cs.random.noise(math.cos(angle) * radius, math.sin(angle) * radius, y / size + seed)
end

---Shades from one colour to another.
local function between(from, to)
  local colors = {}
  for index = 1, 5 do
    colors[index] = cg.color(from):lerp(cg.color(to), (index - 1) / 4)
  end
  return colors
end

local function sky(time)
  local orb = time.orb
  local picture = Picture.new(WIDTH, HEIGHT, function(x, y)
    local beyond = math.sqrt((x - orb.x) ^ 2 + (y - orb.y) ^ 2) - orb.radius
    if beyond < 0 then
      return time == TIMES.night and cs.random.noise(x / 7, y / 7) > 0.62 and "#bccfee" or orb.color
    end
    return Picture.ramp(time.sky, y / 150 + 0.32 * math.exp(-beyond / 22), x, y, 0.45)
  end)
  for index = 1, time.stars do
    local x, y = math.random(WIDTH), math.random() ^ 1.6 * time.stars * 0.6 + math.random(20)
    if index % 12 == 0 then
      picture:stamp(x - 1, y - 1, ".a. aba .a.", { a = "#7c88c8", b = "#ffffff" })
    else
      picture:set(x, y, index % 3 == 0 and "#e8ecff" or "#7c88c8")
    end
  end
  return picture
end

local function peaks(time)
  local function ridge(x)
    return 78 + math.abs(wave(x, 0, 110, 3.3) - 0.5) * 170 + wave(x, 0, 13, 8.1) * 9
  end
  local function cloud(x, y)
    return wave(x, y * 6, 90, 1.7) + wave(x, y * 2.5, 14, 5) * 0.16 - math.abs(y - 58) / 260 - 0.66
  end
  local shaded, lit = between(time.peaks[1], time.peaks[3]), between(time.peaks[2], time.peaks[3])
  return Picture.new(WIDTH, HEIGHT, function(x, y)
    local depth = y - ridge(x)
    if depth >= 0 then
      local along = x + (wave(x, y * 2, 16, 2) - 0.5) * depth * 0.9
      local is_lit = ridge(along + 7) - ridge(along - 7) > depth * 0.12 - 1
      return Picture.ramp(is_lit and lit or shaded, (y - 108) / 55, x, y)
    end
    return cloud(x, y) > 0 and time.cloud[cloud(x, y + 1) <= 0 and 3 or cloud(x, y + 4) <= 0 and 2 or 1] or nil
  end)
end

local function forest(colors, level, tree_height, spacing)
  local shades = between(colors[1], colors[2])
  local function shade(x, y)
    return Picture.ramp(shades, (y - level + 6) / 44, x, y)
  end
  local function ground(x)
    return level + (wave(x, 0, 100, level) - 0.5) * 44
  end
  local picture = Picture.new(WIDTH, HEIGHT, function(x, y)
    return y >= ground(x) and shade(x, y) or nil
  end)
  for place = 0, WIDTH - 1, spacing do
    local middle, height = place + math.random(spacing), math.floor(tree_height * (0.45 + math.random() * 0.7))
    local tier = math.ceil(tree_height / 8)
    for row = 0, height do
      local y = math.floor(ground(middle)) + 4 - height + row
      local reach = math.floor(row * 0.2 + row % tier * 0.55)
      for x = middle - reach, middle + reach do
        picture:set(x % WIDTH, y, shade(x, y))
      end
    end
  end
  return picture
end

return function(folder)
  for name, time in cg.sorted_pairs(TIMES) do
    local prefix = folder .. "maps/" .. name
    sky(time):save(prefix .. "_sky.png")
    peaks(time):save(prefix .. "_peaks.png")
    forest(time.hills, 157, 16, 5):save(prefix .. "_hills.png")
    forest(time.woods, 200, 46, 16):save(prefix .. "_woods.png")
  end
end
