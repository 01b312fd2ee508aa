-- The mouse: a click breaks what is fragile, and a stroke cuts the ropes that it crosses.
local TRAIL_LENGTH = 10

component.draw_layer = 20

function component.init(component)
  component.trail = {}
end

local function cut_ropes(block, from, to)
  block:send("cut_across", from, to)
  for _, child in ipairs(block.rope and {} or block.children) do
    cut_ropes(child, from, to)
  end
end

function component.on_mousepressed(component, block, parent, x, y, button)
  if button == 1 then
    component.trail, component.is_down = { cg.vec2(x, y) }, true
    for _, target in ipairs(cs.physics.query_point(x, y)) do
      component.is_down = component.is_down and not target:send("shatter")
    end
  end
end

function component.update(component)
  local trail = component.trail
  if component.is_down then
    local point = cg.vec2(cs.mouse.get_position())
    cut_ropes(components.scene, trail[#trail], point)
    trail[#trail + 1] = point
  end
  component.is_down = component.is_down and cs.mouse.is_down(1)
  if #trail > (component.is_down and TRAIL_LENGTH or 0) then
    table.remove(trail, 1)
  end
end

function component.draw(component)
  local trail = component.trail
  cs.draw.set_color(1, 1, 1, 0.9)
  for index = 2, #trail do
    cs.draw.set_line_width(7 * index / #trail)
    cs.draw.line(trail[index - 1].x, trail[index - 1].y, trail[index].x, trail[index].y)
  end
end
