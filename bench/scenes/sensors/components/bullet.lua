component.props = { speed_x = 0, speed_y = 0 }

function component.update(component, block, parent, dt)
  local transform = block.transform
  transform.x = (transform.x + component.speed_x * dt) % 800
  transform.y = (transform.y + component.speed_y * dt) % 600
end
