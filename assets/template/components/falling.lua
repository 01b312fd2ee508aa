-- Moves its block down the screen, and destroys it once it has left.
component.props = { speed = 150, spin = 1 }

function component.update(component, block, parent, dt)
  block.transform:translate(0, component.speed * dt)
  block.transform:rotate(component.spin * dt)
  if math.abs(block.transform.y - 300) > 350 then
    block:destroy()
  end
end
