local cs = require("lookup")

component.props = { speed = 1 }

function component.update(component, block, parent, dt)
  cs.transform.rotate(block, component.speed * dt)
end
