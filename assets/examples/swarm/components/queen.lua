-- Her death ends the swarm.
function component.init(component, block)
  component.full_health = block.bug.health
end

function component.die(component)
  local arena, place = component.block.parent, component.block.transform
  arena:spawn("nova", { transform = { x = place.x, y = place.y }, nova = { reach = 3000, seconds = 2 } })
  arena.battle:finish(true)
  cs.audio.play("sounds/win.ogg")
end
