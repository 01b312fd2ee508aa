-- The font and the title.
local letters = require("letters")
local Picture = require("picture")

local GOLD = { "#fffbe0", "#ffe79a", "#ffc65a", "#ff9a45", "#f0683c" }

return function(folder)
  letters.save_font(folder .. "images/", {
    size = 11, base = 8, margin = 0,
    draw = function(character)
      local letter = letters.by_character[character]
      return Picture.new(7, 12, function(x, y)
        return letter.has_dot(x, y - 1) and "#ffffff" or letter.has_dot(x, y - 2) and "#1c1230" or nil
      end), letter.width + 1
    end,
  })

  local strokes, width = letters.strokes("Lamplighter", 1.1)
  local function is_inked(x, y)
    return letters.distance(strokes, (x - 8 + (y - 30) * 0.14) / 4.4, (y - 6) / 4.4) < 0.66
  end
  Picture.new(math.ceil(width * 4.4) + 16, 50, function(x, y)
    if is_inked(x, y) then
      return is_inked(x, y - 1) and Picture.ramp(GOLD, (y - 3) / 36, x, y) or "#ffffff"
    end
    return (is_inked(x, y - 1) or is_inked(x, y - 2) or is_inked(x, y - 3)) and "#8c2f4b" or nil
  end):outlined("#1c1230"):save(folder .. "images/title.png")
end
