-- The twin of bench/scenes/labels. It prints each label, or adds them all to one Text.
local step_count = 0
local text

function love.load(arguments)
  text = arguments[1] == "text" and love.graphics.newText(love.graphics.getFont())
end

function love.draw()
  step_count = step_count + 1
  if text then
    text:clear()
    for i = 0, 999 do
      text:add("Score " .. step_count * 7 + i * 13, i % 10 * 80, math.floor(i / 10) * 6)
    end
    love.graphics.draw(text)
  else
    for i = 0, 999 do
      love.graphics.print("Score " .. step_count * 7 + i * 13, i % 10 * 80, math.floor(i / 10) * 6)
    end
  end
end
