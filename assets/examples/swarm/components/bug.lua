-- What every enemy has: it can be shot, and may leave a gem.
component.props = { health = 1, points = 10, gem_chance = 0.12, sparks = 7 }

local last_pop_step = 0

function component.init(component, block, parent)
  parent.battle.bugs = parent.battle.bugs + 1
end

function component.on_destroy(component, block, parent)
  parent.battle.bugs = parent.battle.bugs - 1
end

function component.hit(component, damage)
  component.health = component.health - damage
  if component.health > 0 then
    return
  end
  local block, arena = component.block, component.block.parent
  local x, y = block.transform:get_position()
  arena.battle.score = arena.battle.score + component.points
  arena.sparks.particles:emit(component.sparks, x, y)
  arena.flashes.particles:emit(1, x, y)
  if math.random() < component.gem_chance then
    arena:spawn("gem", { transform = { x = x, y = y } })
  end
  -- Hundreds may die in a step, and one sound does for them all.
  if cs.timing.step_count > last_pop_step + 3 then
    last_pop_step = cs.timing.step_count
    cs.audio.play("sounds/pop.ogg", { pitch = 0.8 + math.random() * 0.6 })
  end
  block:send("die")
  block:destroy()
end
