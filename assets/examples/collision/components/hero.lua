component.props = { fall = 0, coins = 0 }

local SPEED, JUMP, GRAVITY = 240, 560, 1500

function component.update(component, block, parent, dt)
  local collider = block.collider
  if collider.on_floor or (collider.on_ceiling and component.fall < 0) then
    component.fall = 0
  end
  if collider.on_floor and cs.input.pressed("jump") then
    component.fall = -JUMP
  end
  component.fall = component.fall + GRAVITY * dt
  collider:move(cs.input.axis("walk") * SPEED * dt, component.fall * dt, cs.input.down("drop"))
end

function component.on_collide(component, block, parent, other)
  if other.collider.group == "coin" then
    component.coins = component.coins + 1
    other:destroy()
  end
end
