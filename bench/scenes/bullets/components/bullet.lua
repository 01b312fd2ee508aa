component.props = { speed_x = 0, speed_y = 0, steps_left = 60 }

function component.update(component, block, parent, dt)
  cs.transform.translate(block, component.speed_x * dt, component.speed_y * dt)
  component.steps_left = component.steps_left - 1
  if component.steps_left == 0 then
    block:destroy()
  end
end
