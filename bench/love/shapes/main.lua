-- The twin of bench/scenes/shapes.
local step_count = 0

function love.load() end

function love.draw()
  local graphics = love.graphics
  step_count = step_count + 1
  local drift = step_count % 20
  for i = 1, 1500 do
    local x, y = i * 61 % 760 + drift, i * 37 % 580
    graphics.setColor(i % 7 / 6, i % 5 / 4, i % 3 / 2, 1)
    graphics.rectangle("fill", x, y, 12, 8)
    graphics.circle("fill", x + 20, y, 6)
    graphics.line(x, y + 10, x + 18, y + 16)
    graphics.rectangle("line", x, y - 12, 12, 8)
    graphics.circle("line", x - 10, y, 6)
    graphics.polygon("fill", x + 20, y + 8, x + 30, y + 8, x + 25, y + 18)
  end
end
