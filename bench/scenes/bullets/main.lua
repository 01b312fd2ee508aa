-- 200 bullets are spawned from an inline table in each step, and live for 60.
function component.update(component, block)
  for i = 1, 200 do
    local angle = (cs.timing.step_count * 200 + i) * 2.4
    block:spawn {
      transform = { x = 400, y = 300, rotation = angle },
      sprite = { image = "bullet.png" },
      bullet = { speed_x = math.cos(angle) * 280, speed_y = math.sin(angle) * 280 },
    }
  end
end
