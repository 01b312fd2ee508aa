-- Blocks that swing and spin. The first argument says how many: cgame blocks -- 30000

local WARM, COOL = cg.color("#ffb347"), cg.color("#4aa8ff")
local MOST = 500000

function component.init(component)
  component:fill(tonumber(cg.args[1]) or 2000)
end

---Replaces the field of blocks with one of another size.
---@param component table
---@param count number
function component.fill(component, count)
  if component.field then
    component.field:destroy()
  end
  component.count = math.max(1, math.min(math.floor(count), MOST))
  component.field = component.block:spawn { name = "field" }
  for i = 1, component.count do
    local depth = i / component.count
    component.field:spawn {
      transform = { y = 56 + depth * 524 },
      sprite = { image = "block.png", color = WARM:lerp(COOL, depth) },
      swing = { center = 400, reach = 40 + math.random() * 330, phase = depth * 9 + i % 2 * math.pi },
      spin = { speed = math.random() * 6 - 3 },
    }
  end
end

function component.on_keypressed(component, block, parent, key)
  if key == "up" then
    component:fill(component.count * 2)
  elseif key == "down" then
    component:fill(component.count / 2)
  elseif key == "escape" then
    cs.game.quit()
  end
end

function component.draw_screen(component)
  cs.draw.text(("%d blocks at %d FPS. Up doubles them, Down halves them, Escape quits.")
    :format(component.count, cs.timing.get_fps()), 12, 12)
end
