-- 1,000 labels, each with a number that changes in every frame.
function component.draw_screen()
  local step_count = cs.timing.step_count
  for i = 0, 999 do
    cs.draw.text("Score " .. step_count * 7 + i * 13, i % 10 * 80, math.floor(i / 10) * 6)
  end
end
