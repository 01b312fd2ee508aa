-- Lines that glow.
local letters = require("letters")
local Picture = require("picture")

---@class Tube
---@field color string
---@field radius number half the width of its line
---@field glow number how far its light reaches

---@param lines number[][] each x1, y1, x2, y2, in pixels
---@param tube Tube
---@return Picture
return function(width, height, lines, tube)
  local color, white = cg.color(tube.color), cg.color(1, 1, 1, 1)
  return Picture.new(width, height, function(x, y)
    local outside = letters.distance(lines, x + 0.5, y + 0.5) - tube.radius
    local core = math.max(math.min(0.5 - outside, 1), 0)
    -- In a few steps, for a small file.
    local alpha = math.floor(math.max(core, 0.5 * math.max(1 - outside / tube.glow, 0) ^ 2.5) * 48) / 48
    return alpha > 0 and color:lerp(white, core > 0.7 and 0.45 or 0):with_alpha(math.min(alpha, 1)) or nil
  end)
end
