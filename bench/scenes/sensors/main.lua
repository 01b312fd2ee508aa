-- 10,000 sensor bullets fly round the screen, through 200 moving targets that count their hits.
function component.init(component, block)
  for i = 1, 200 do
    block:spawn {
      transform = { x = i % 20 * 40 + 20, y = math.floor((i - 1) / 20) * 60 + 30 },
      collider = { group = "target", hits = "bullet" },
      target = {},
    }
  end
  for i = 1, 10000 do
    local angle = i * 2.4
    block:spawn {
      transform = { x = i * 0.618034 % 1 * 800, y = i * 0.06 },
      sprite = { image = "bullet.png" },
      collider = { shape = "circle", radius = 2, sensor = true, group = "bullet", hits = "target" },
      bullet = { speed_x = math.cos(angle) * 200, speed_y = math.sin(angle) * 200 },
    }
  end
end
