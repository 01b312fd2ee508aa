component.props = { speed = 1 }

local updates = 0

function component.update(component, block, parent, dt)
  updates = updates + 1
  cs.transform.rotate(block, component.speed * dt)
end

function component.reverse(component)
  component.speed = -component.speed
  return component.speed
end

function component.count_updates()
  return updates
end
