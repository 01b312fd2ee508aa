-- Draws its block's box as a plank, whose ends and nails keep their shape however the block is scaled.
component.props = { color = cg.color("#c98d4b") }

component.draw_layer = 2

function component.draw(component, block)
  local scale_x, scale_y = block.transform.scale_x, block.transform.scale_y
  local x, y = block.collider.width * scale_x / 2, block.collider.height * scale_y / 2
  cs.draw.scale(1 / scale_x, 1 / scale_y)
  cs.draw.set_color(component.color)
  cs.draw.rectangle("fill", -x, -y, 2 * x, 2 * y, 5)
  cs.draw.set_color(1, 0.93, 0.75, 0.4)
  cs.draw.rectangle("fill", 3 - x, 2 - y, 2 * x - 6, 4, 2)
  cs.draw.set_color("#6b4127")
  cs.draw.set_line_width(2.5)
  cs.draw.rectangle("line", -x, -y, 2 * x, 2 * y, 5)
  cs.draw.circle("fill", 10 - x, 0, 2)
  cs.draw.circle("fill", x - 10, 0, 2)
end
