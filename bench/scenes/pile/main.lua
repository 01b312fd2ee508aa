-- 1,500 boxes and balls fall into a bin and are kept awake. With the argument "report", it prints how well the pile
-- holds, as its twin does.
local COUNT, COLUMNS, SIZE = 1500, 50, 12

local bodies = {}

function component.init(component, block)
  cs.physics.set_gravity(0, 300)
  -- The fewest at which the pile is as high and as still as the twin's.
  cs.physics.set_substeps(3)
  for _, wall in ipairs { { 400, 640, 1000, 100 }, { -10, 0, 100, 1400 }, { 810, 0, 100, 1400 } } do
    block:spawn { transform = { x = wall[1], y = wall[2] }, collider = { width = wall[3], height = wall[4] } }
  end
  for i = 0, COUNT - 1 do
    local row = math.floor(i / COLUMNS)
    bodies[i + 1] = block:spawn {
      transform = { x = 52 + i % COLUMNS * 14 + row % 2 * 7 + math.sin(i), y = 580 - row * 13 },
      sprite = { image = "block.png" },
      collider = { shape = i % 3 == 0 and "circle" or "box", width = SIZE, height = SIZE, radius = SIZE / 2 },
      body = { friction = 0.5, can_sleep = false },
    }
  end
end

function component.on_quit()
  if cg.args[1] == "report" then
    local height, speed = 0, 0
    for _, block in ipairs(bodies) do
      height = height + 590 - block.transform.y
      speed = speed + cg.vec2(block.body:get_velocity()):length()
    end
    print(("mean height %.2f px, mean speed %.3f px/s"):format(height / COUNT, speed / COUNT))
  end
end
