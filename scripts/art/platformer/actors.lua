-- All that moves or is picked up.
local Picture = require("picture")

local INK = "#1c1230"
local PALETTE = {
  o = "#f5823a", l = "#ffab5c", d = "#c4502e", w = "#fff1d6", k = INK, s = "#39c6c0", t = "#23859a", b = "#5a2a35",
  y = "#ffd95a", r = "#ff4d6a", R = "#b82850", p = "#ffb3c0", g = "#4a3d66", G = "#75659a", v = "#8a5fd0",
  n = "#a8683f", N = "#d99a5b",
}
local FUR, FLAME = { "#c4502e", "#f5823a", "#ffab5c" }, { "#f0562e", "#ff9a3c", "#ffd95a", "#fffbe0" }

local HEAD = [[
  .l......l... .ll....ll... .obl..lbo... .oolllllo... oooolllllo.. ooooookook.. dooooookook. wwoooooooook
  .wwwwoowwww. ..wwwwwww...]]

---@param pose { bob: integer, feet: number[], tail: number, scarf: number, blinks: boolean? }
---@return Picture
local function fox(pose)
  local picture, y, feet = Picture.new(24, 24), pose.bob, pose.feet
  picture:ball(6, 17 + y + pose.tail / 2, 3.6, 2.3, FUR):ball(3, 16.5 + y + pose.tail, 2.2, 2, { PALETTE.w })
  for leg = 0, 1 do
    local foot_x, foot_y = 10 + leg * 3 + feet[leg * 2 + 1], 22 - feet[leg * 2 + 2]
    picture:line(10 + leg * 3, 19 + y, foot_x, foot_y, PALETTE.d):line(11 + leg * 3, 19 + y, foot_x + 1, foot_y, FUR[2])
    picture:line(foot_x, foot_y, foot_x + 1, foot_y, PALETTE.b)
  end
  picture:stamp(9, 16 + y, "doooww doowww doowww .dooo.", PALETTE):stamp(7, 5 + y, HEAD, PALETTE)
  picture:stamp(8, 15 + y, "tsssssss .ttss...", PALETTE):line(8, 15 + y, 4, 14 + y + pose.scarf, PALETTE.s)
  if pose.blinks then
    picture:stamp(13, 10 + y, "o..o kk.kk", PALETTE)
  end
  return picture:outlined(INK)
end

---Four frames of standing, six of running, then a jump, a fall and a hurt.
---@return Picture[]
local function fox_frames()
  local frames = {}
  for index, bob in ipairs { 0, 1, 1, 0 } do
    frames[index] = fox { bob = bob, feet = { 0, 0, 0, 0 }, tail = index % 3 - 2, scarf = 1, blinks = index == 3 }
  end
  for index = 1, 6 do
    local swing, lift = math.cos(index * math.pi / 3), math.sin(index * math.pi / 3)
    frames[4 + index] = fox {
      bob = index % 3 == 0 and -1 or 0, tail = lift * 1.5, scarf = -swing,
      feet = { swing * 3.4, math.max(-lift * 2.4, 0), -swing * 3.4, math.max(lift * 2.4, 0) },
    }
  end
  frames[11] = fox { bob = -1, feet = { -3, 0, 2, 3 }, tail = 3, scarf = 3 }
  frames[12] = fox { bob = -1, feet = { -1, 2, 3, 0 }, tail = -4, scarf = -4 }
  frames[13] = fox { bob = 0, feet = { 2, 1, 4, 3 }, tail = -3, scarf = -3, blinks = true }
  return frames
end

local function beetle(phase)
  local picture, bob = Picture.new(20, 16), phase % 0.5 * 2
  for leg = 0, 2 do
    picture:line(5 + leg * 4, 11, 5 + leg * 4 + 1.6 * math.sin((phase + leg / 2) * 2 * math.pi), 14, PALETTE.G)
  end
  picture:ball(8, 8.5 + bob, 6.6, 4.6, { "#6a2260", "#b83070", "#f0558a", "#ffb3c0" })
  picture:stamp(4, 6 + bob, "...R.... R.....R. ...R....", PALETTE)
  return picture:stamp(13, 5 + bob, ".....w .....w .GG.ww GGGGw. gGwkG. gGwkG. .ggg..", PALETTE):outlined(INK)
end

local function bat(phase)
  local picture, beat = Picture.new(24, 18), math.sin(phase * 2 * math.pi)
  for side = -1, 1, 2 do
    for reach = 3, 10 do
      local top = 7 - beat * (reach - 3) * 0.7 - math.sin((reach - 3) / 2.4) * 2
      local x = 11.5 + side * (reach + 0.5)
      picture:line(x, top, x, top + 5 - reach % 3 - reach / 8, "#5d3aa0"):set(x, top, "#c29bff")
    end
  end
  return picture:stamp(8, 4, "v......v vv....vv vvvvvvvv vyyvvyyv vvyvvyvv vvvvvvvv .vwvvwv. ..vvvv..", PALETTE)
    :outlined(INK)
end

local function flame(size, phase)
  return Picture.new(size, size * 1.5, function(x, y)
    local up = 1 - (y + 0.5) / (size * 1.5)
    local across = (x + 0.5) / size - 0.5 + math.sin(up * 7 - phase * 2 * math.pi) * 0.13 * up
    local heat = math.sin(up ^ 0.55 * math.pi) * 0.42 - math.abs(across)
    return heat > 0.02 and Picture.ramp(FLAME, heat * 3.1 - up * 0.3, x, y, 0) or nil
  end)
end

local function ember(phase)
  local width = 1.2 + 3.4 * math.abs(math.cos(phase * math.pi))
  return Picture.new(12, 14, function(x, y)
    local inside = 1 - math.abs(x - 5.5) / width - math.abs(y - 6.5) / 6.2
    return inside > 0 and Picture.ramp(FLAME, 0.3 + inside + (x > 5 and 0.15 or 0), x, y, 0) or nil
  end):outlined("#8c2f4b")
end

local function lamp(glass)
  local picture = Picture.new(16, 40):fill(7, 14, 1, 24, PALETTE.g):fill(8, 14, 1, 24, PALETTE.G)
  picture:stamp(3, 1, "....gG.... ...gGGG... .ggggGGGG. gggggGGGGG", PALETTE):fill(4, 5, 8, 8, PALETTE.g)
  picture:ball(7.5, 8.5, 3.3, 4.2, glass):stamp(4, 13, "ggggGGGG ..ggGG..", PALETTE)
  return picture:stamp(5, 35, ".ggGG. .ggGG. gggGGG gggGGG gggGGG", PALETTE):outlined(INK)
end

local function beacon()
  local stones = { "#3d3358", "#5c5080", "#8375a8", "#b0a0c8" }
  return Picture.new(36, 44, function(x, y)
    local half = y < 9 and 16 - y * y / 9 or y > 37 and 13 or 7 + (y - 9) / 9
    if y > 0 and math.abs(x - 17.5) < half then
      local is_joint = y >= 9 and (y % 5 == 4 or (x + math.floor(y / 5) * 4) % 8 == 0)
      local colors = y < 9 and { "#5a2a35", "#a8683f", "#d99a5b", "#ffd95a" } or stones
      return is_joint and stones[1] or Picture.ramp(colors, 0.55 + (x - 17.5) / half * 0.35 + (y == 1 and 1 or 0), x, y)
    end
  end):outlined(INK)
end

local function mushroom(squash)
  local picture = Picture.new(24, 18):ball(11.5, 15, 3.4, 6, { "#c9a8a0", "#fff1d6" })
  picture:ball(11.5, 7 + squash, 9 + squash / 3, 4.4 - squash / 3, { "#1c6a8a", "#23a0b4", "#5ae6dc" })
  return picture:stamp(6, 5 + squash, "....ww...... ww..ww...ww. ww.......ww.", PALETTE):outlined(INK)
end

local function raft()
  local picture = Picture.new(48, 12):fill(1, 1, 46, 7, function(x, y)
    return (x % 9 == 1 or y == 7) and PALETTE.b or y <= 2 and PALETTE.N or PALETTE.n
  end)
  return picture:stamp(6, 8, "tsss .ts.", PALETTE):stamp(38, 8, "tsss .ts.", PALETTE):outlined(INK)
end

local function heart(palette)
  local rows = ".rr...rr. rpprrrrrr rprrrrrrR rrrrrrrrR .rrrrrrR. ..rrrRR.. ...rRR... ....R...."
  return Picture.new(11, 10):stamp(1, 1, rows, palette):outlined(INK)
end

---@param draw fun(phase: number): Picture
local function cycle(count, draw)
  local frames = {}
  for index = 1, count do
    frames[index] = draw((index - 1) / count)
  end
  return Picture.sheet(frames)
end

return function(folder)
  for name, picture in pairs {
    fox = Picture.sheet(fox_frames()),
    beetle = cycle(4, beetle),
    bat = cycle(6, bat),
    ember = cycle(6, ember),
    flame = cycle(6, function(phase) return flame(24, phase) end),
    lamp = Picture.sheet { lamp { "#2a2145", "#453a6a" }, lamp { "#ffb347", "#ffe79a", "#fffbe0" } },
    mushroom = Picture.sheet { mushroom(0), mushroom(5), mushroom(-1) },
    heart = Picture.sheet { heart(PALETTE), heart { r = PALETTE.g, p = PALETTE.g, R = "#352a50" } },
    beacon = beacon(),
    raft = raft(),
    glow = Picture.new(96, 96, function(x, y)
      local near = math.max(1 - math.sqrt((x - 47.5) ^ 2 + (y - 47.5) ^ 2) / 48, 0)
      return { 1, 1, 1, math.floor(near * near * 32) / 32 }
    end),
  } do
    picture:save(folder .. "images/" .. name .. ".png")
  end
end
