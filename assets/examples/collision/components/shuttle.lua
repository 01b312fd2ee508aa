-- Goes to and fro. Whoever stands on it comes along.
component.props = { reach_x = 0, reach_y = 0, time = 0 }

function component.update(component, block, parent, dt)
  local share = math.sin(component.time + dt) - math.sin(component.time)
  component.time = component.time + dt
  cs.transform.translate(block, component.reach_x * share, component.reach_y * share)
end
