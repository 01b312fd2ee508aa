-- Draws its block's collider, dimmed while its body sleeps.
component.props = { color = { 0.4, 0.44, 0.52 } }

function component.draw(component, block)
  local shape, color = block.collider, component.color
  cs.draw.set_color(color[1], color[2], color[3], block.body and block.body.sleeping and 0.6 or 1)
  if shape.shape == "box" then
    cs.draw.rectangle("fill", shape.width / -2, shape.height / -2, shape.width, shape.height, 2)
  else
    -- The missing slice shows it turning.
    cs.draw.arc("fill", 0, 0, shape.radius, 0, 6)
  end
end
