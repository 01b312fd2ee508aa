-- Walks to and fro, and turns where the level ground ends.
component.props = { speed = -24 }

function component.update(component, block, parent, dt)
  local x, y = block.transform:get_position()
  local ahead = x + (component.speed > 0 and 9 or -9)
  local ground, _, ground_y = cs.physics.raycast(ahead, y - 4, ahead, y + 8, "map")
  if not ground or math.abs(ground_y - y - block.collider.height / 2) > 0.5 then
    component.speed = -component.speed
  end
  block.transform:translate(component.speed * dt, 0)
  block.sprite.flip_x = component.speed < 0
end
