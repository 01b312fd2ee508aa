-- Flies in a figure of eight round the place where it starts.
component.props = { reach = cg.vec2(36, 14), time = 0 }

function component.init(component, block)
  component.center = cg.vec2(block.transform:get_position())
end

function component.update(component, block, parent, dt)
  component.time = component.time + dt
  block.transform:set_position(component.center.x + math.sin(component.time * 1.3) * component.reach.x,
    component.center.y + math.sin(component.time * 2.6) * component.reach.y)
end
