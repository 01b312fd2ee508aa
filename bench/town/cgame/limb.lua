local COPY = 0
local REACH = 0.3 + 0.05 * COPY

component.props = { phase = 0, speed = 2 }
component.run_order = 1

function component.update(component, block, parent, dt)
  component.phase = component.phase + component.speed * dt
  local swing = math.sin(component.phase)
  if swing > 0.9 then
    component.speed = 4
  elseif swing < -0.9 then
    component.speed = 2
  end
  block.transform.rotation = swing * REACH
  block.sprite.layer = parent.sprite.layer
end
