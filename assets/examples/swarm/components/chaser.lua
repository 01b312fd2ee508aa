-- Flies forward, and turns towards the ship. Each weaves in its own time, which keeps a flock spread out.
component.props = { speed = 95, turn = 1.6, weave = 1.1, target = cg.prop { type = "block" } }

function component.init(component, block, parent)
  component.target = component.target or parent.ship
  component.speed = component.speed * (0.7 + math.random() * 0.6)
  component.phase = math.random() * 2 * math.pi
end

function component.update(component, block, parent, dt)
  local here, there = block.transform, component.target.transform
  component.phase = component.phase + dt
  local goal = math.atan2(there.y - here.y, there.x - here.x) + math.sin(component.phase) * component.weave
  local heading = here.rotation + math.sin(goal - here.rotation) * component.turn * dt
  here.rotation = heading
  here:translate(math.cos(heading) * component.speed * dt, math.sin(heading) * component.speed * dt)
end
