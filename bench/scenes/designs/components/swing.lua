local cs = require("lookup")

component.props = { center = 0, reach = 100, phase = 0 }

function component.update(component, block, parent, dt)
  component.phase = component.phase + dt
  cs.transform.set_x(block, component.center + math.sin(component.phase) * component.reach)
end
