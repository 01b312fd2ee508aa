-- 1,500 each of filled and outlined rectangles and circles, lines and triangles, in changing colours.
function component.draw()
  local drift = cs.timing.step_count % 20
  for i = 1, 1500 do
    local x, y = i * 61 % 760 + drift, i * 37 % 580
    cs.draw.set_color(i % 7 / 6, i % 5 / 4, i % 3 / 2, 1)
    cs.draw.rectangle("fill", x, y, 12, 8)
    cs.draw.circle("fill", x + 20, y, 6)
    cs.draw.line(x, y + 10, x + 18, y + 16)
    cs.draw.rectangle("line", x, y - 12, 12, 8)
    cs.draw.circle("line", x - 10, y, 6)
    cs.draw.polygon("fill", x + 20, y + 8, x + 30, y + 8, x + 25, y + 18)
  end
end
