-- Flies straight until its time is up or it has hit a bug.
component.props = { speed = 800, life = 0.62 }

function component.update(component, block, parent, dt)
  local heading, distance = block.transform.rotation, component.speed * dt
  block.transform:translate(math.cos(heading) * distance, math.sin(heading) * distance)
  component.life = component.life - dt
  if component.life <= 0 then
    block:destroy()
  end
end

function component.on_collide(component, block, parent, other)
  if other.bug then
    other.bug:hit(1)
    if other.alive then
      parent.sparks.particles:emit(1, block.transform:get_position())
    end
    block:destroy()
  end
end
