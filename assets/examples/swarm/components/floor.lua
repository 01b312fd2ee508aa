-- The honeycomb, and the fence round it. The arena's middle is at 0, 0.
component.props = { reach_x = 1200, reach_y = 840 }
component.draw_layer = -1

local honeycomb = cs.image.load("images/floor.png")
honeycomb.wrap = "repeat"

function component.draw(component)
  local x, y = component.reach_x, component.reach_y
  cs.draw.set_color(1, 1, 1, 0.34)
  cs.draw.region(honeycomb, 0, 0, 2 * x, 2 * y, -x, -y)
  cs.draw.set_blend_mode("add")
  for width = 3, 27, 8 do
    cs.draw.set_color(0.3, 0.4, 1, 2.4 / width)
    cs.draw.set_line_width(width)
    cs.draw.rectangle("line", -x, -y, 2 * x, 2 * y, 20)
  end
end

---The nearest point within the fence.
function component.confine(component, x, y)
  local reach_x, reach_y = component.reach_x - 20, component.reach_y - 20
  return math.max(math.min(x, reach_x), -reach_x), math.max(math.min(y, reach_y), -reach_y)
end
