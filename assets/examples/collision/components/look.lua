-- Draws its block's collider.
component.props = { color = "#5b7083" }

function component.draw(component, block)
  local collider = block.collider
  cs.draw.set_color(component.color)
  if collider.shape == "circle" then
    cs.draw.circle("fill", 0, 0, collider.radius)
  elseif collider.shape == "polygon" then
    cs.draw.polygon("fill", collider.points)
  else
    cs.draw.rectangle("fill", -collider.width / 2, -collider.height / 2, collider.width, collider.height)
  end
end
