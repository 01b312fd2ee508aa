-- The font and the title.
local letters = require("letters")
local neon = require("swarm.neon")

local function placed(strokes, left, top, scale_x, scale_y, slant)
  for _, line in ipairs(strokes) do
    for end_x = 1, 3, 2 do
      local x, y = line[end_x], line[end_x + 1]
      line[end_x], line[end_x + 1] = left + x * scale_x + (6 - y) * slant, top + y * scale_y
    end
  end
  return strokes
end

return function(folder)
  letters.save_font(folder .. "images/", {
    size = 40, base = 33, margin = 4, is_upper_case = true,
    draw = function(character)
      local strokes, width = letters.strokes(character, 0)
      return neon(36, 48, placed(strokes, 8, 12, 5, 4, 0), { color = "#ffffff", radius = 1.7, glow = 4 }), width * 5 + 4
    end,
  })
  local title = placed(letters.strokes("SWARM", 0.7), 34, 37, 22, 16, 3)
  neon(680, 170, title, { color = "#ff2f92", radius = 4.5, glow = 30 }):save(folder .. "images/title.png")
end
