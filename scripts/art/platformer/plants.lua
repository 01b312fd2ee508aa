-- Trees and bushes, which the maps place as objects.
local Picture = require("picture")

local GREEN = { "#1f3f4d", "#27604f", "#3d8a55", "#72b85a" }
local RUST = { "#5a2447", "#9c3548", "#dc5f45", "#ffa050" }

local function tree(leaves)
  local picture = Picture.new(64, 80):fill(20, 30, 24, 50, function(x, y)
    local across = (x - 31.5 - math.sin(y / 9) * 1.5) / (3 + math.max(y - 70, 0) ^ 2 / 22)
    local grain = cs.random.noise(x * 0.9, y / 7) - 0.5
    return math.abs(across) < 1 and Picture.ramp({ "#2e1c38", "#4d2c40", "#7c4a45" }, 0.5 + across / 2 + grain, x, y, 0)
      or nil
  end)
  picture:line(31, 58, 19, 44, "#2e1c38"):line(31, 59, 19, 45, "#4d2c40"):line(33, 54, 45, 42, "#4d2c40")
  for _, clump in ipairs {
    { 32, 14, 15 }, { 17, 24, 13 }, { 46, 22, 13 }, { 32, 28, 14 }, { 13, 37, 11 }, { 51, 35, 11 }, { 26, 40, 10 },
    { 41, 41, 9 },
  } do
    picture:ball(clump[1], clump[2], clump[3], clump[3] * 0.78, leaves, 0.9)
  end
  return picture
end

local function bush(leaves)
  return Picture.new(64, 80):ball(31, 73, 10, 9, leaves, 0.9):ball(21, 78, 8, 7, leaves, 0.9)
    :ball(41, 78, 9, 7, leaves, 0.9)
end

return function(folder)
  Picture.sheet { tree(GREEN), tree(RUST), bush(GREEN), bush(RUST) }:save(folder .. "maps/plants.png")
end
