-- What the levels are made of.
local brush = require("puzzle.brush")

local draw, fill, stroke = cs.draw, brush.fill, brush.stroke

local DARK_WOOD, WOOD, PALE_WOOD = "#6b4127", "#b5773f", "#dda562"

local function leaf(x, y, turn, length, color)
  draw.push()
  draw.translate(x, y)
  draw.rotate(turn)
  brush.within(function() draw.circle("fill", length / 2, length * 0.42, length * 0.66) end, function()
    fill(color, "circle", length / 2, -length * 0.42, length * 0.66)
  end)
  draw.pop()
end

local things = {}

things.apple = { 56, 64, function()
  local function body()
    draw.ellipse("fill", -7, 0, 17, 22)
    draw.ellipse("fill", 7, 0, 17, 22)
  end
  stroke(DARK_WOOD, 3.5, 0, -17, 0.5, -24, 3, -29)
  brush.within(body, function()
    fill("#b3212f", "circle", 0, 0, 30)
    fill("#e8403c", "circle", -4, -5, 23)
    fill("#ff8a6b", "ellipse", -12, -9, 4.5, 7)
  end)
  leaf(2, -23, -0.3, 20, "#5cab3e")
end }

things.basket = { 184, 96, function()
  brush.within(function() draw.polygon("fill", -86, -38, 86, -38, 72, 40, 62, 48, -62, 48, -72, 40) end, function()
    fill(DARK_WOOD, "rectangle", -92, -48, 184, 96)
    for row = 0, 6 do
      for column = -4, 4 do
        local x = (column + row % 2 / 2) * 26 * (1 - row * 0.025)
        fill((row + column) % 3 == 0 and PALE_WOOD or "#c98d4b", "rectangle", x - 12, row * 12 - 33, 23, 10.5, 5)
      end
    end
  end)
  stroke(DARK_WOOD, 15, -84, -38, 84, -38)
  for x = -82, 78, 10 do
    stroke("#ecbd78", 7, x, -35, x + 5, -41)
  end
end }

things.crate = { 68, 68, function()
  fill(DARK_WOOD, "rectangle", -32, -32, 64, 64, 5)
  for slat = 0, 3 do
    fill("#cf9450", "rectangle", slat * 13 - 25.5, -26, 12, 52)
  end
  stroke(DARK_WOOD, 12, -22, 22, 22, -22)
  stroke("#f0c27c", 9, -22, 22, 22, -22)
  for _ = 1, 4 do
    draw.rotate(math.pi / 2)
    fill("#f0c27c", "rectangle", -30, -30, 60, 8.5, 3)
    fill(DARK_WOOD, "circle", -25.5, -25.5, 1.6)
    fill(DARK_WOOD, "circle", 25.5, -25.5, 1.6)
  end
end }

things.balloon = { 76, 96, function()
  fill("#2b7fc4", "polygon", 0, 36, 6, 47, -6, 47)
  brush.within(function()
    draw.circle("fill", 0, -4, 36)
    draw.polygon("fill", -27, 20, 27, 20, 0, 42)
  end, function()
    fill("#2b7fc4", "rectangle", -38, -48, 76, 96)
    fill("#46aef0", "circle", -6, -10, 35)
    fill("#c8ecff", "ellipse", -16, -18, 6, 9)
  end)
end }

things.stone = { 68, 68, function()
  brush.within(function() draw.circle("fill", 0, 0, 33, 9) end, function()
    fill("#586174", "circle", 0, 0, 40)
    fill("#7f8aa0", "polygon", -40, -40, 30, -30, 20, 6, -2, 20, -34, 12)
    fill("#a4aec0", "polygon", -22, -22, 4, -30, 8, -12, -14, -2)
  end)
end }

things.peg = { 24, 24, function()
  fill(DARK_WOOD, "circle", 0, 0, 11)
  fill("#f6d98a", "circle", 0, 0, 8)
  fill(WOOD, "circle", 0, 0, 3.5)
end }

things.wheel = { 280, 280, function()
  for _, pass in ipairs { { DARK_WOOD, 15 }, { PALE_WOOD, 10 } } do
    for spoke = 1, 8 do
      stroke(pass[1], pass[2] - 3, 0, 0, math.cos(spoke * math.pi / 4) * 128, math.sin(spoke * math.pi / 4) * 128)
    end
    draw.set_line_width(pass[2])
    draw.set_line_join("miter")
    draw.circle("line", 0, 0, 128)
    fill(pass[1], "circle", 0, 0, 16 + pass[2] / 2)
  end
  fill(DARK_WOOD, "circle", 0, 0, 7)
end }

things.leaf = { 20, 12, function()
  leaf(-9, 0, 0, 18, "#ffffff")
end }

return function(folder)
  for name, thing in pairs(things) do
    brush.save(folder .. "images/" .. name .. ".png", unpack(thing))
  end
end
