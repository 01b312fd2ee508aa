component.props = { hits = 0 }

function component.update(component, block, parent, dt)
  cs.transform.translate(block, math.cos(cs.timing.step_count * dt) * 20 * dt, 0)
end

function component.on_collide(component)
  component.hits = component.hits + 1
end
