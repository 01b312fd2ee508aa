-- The player's ship. Its guns fire by themselves, and gems add to them.
component.props = {
  shields = 5, safe_time = 0, velocity = cg.vec2(0, 0),
  guns = 2, gems = 0,
  charge = cg.prop { default = 1, doc = "The nova is ready at 1." },
}

local SPEED, GRIP = 330, 9
local MOST_GUNS, CHARGE_SECONDS = 30, 8

function component.init(component)
  cs.timer.every(component, 1 / 20, "fire")
end

local function aim(block)
  local x, y = cs.input.vector("aim_x", "aim_y")
  if cs.input.get_last_device() ~= "gamepad" then
    x, y = cs.mouse.get_world_position()
    x, y = x - block.transform.x, y - block.transform.y
  end
  if x ~= 0 or y ~= 0 then
    block.transform.rotation = math.atan2(y, x)
  end
end

function component.update(component, block, parent, dt)
  local place = block.transform
  component.velocity = component.velocity:lerp(cg.vec2(cs.input.vector("move_x", "move_y")) * SPEED, GRIP * dt)
  place:set_position(parent.floor:confine(place.x + component.velocity.x * dt, place.y + component.velocity.y * dt))
  aim(block)

  component.charge = math.min(component.charge + dt / CHARGE_SECONDS, 1)
  if component.charge == 1 and cs.input.pressed("nova") then
    component.charge = 0
    parent:spawn("nova", { transform = { x = place.x, y = place.y } })
  end

  component.safe_time = component.safe_time - dt
  block.sprite.color.a = component.safe_time > 0 and component.safe_time % 0.16 < 0.08 and 0.3 or 1
  if component.safe_time <= 0 and not parent.battle.is_over and block.collider:get_touching()[1] then
    component:hurt()
  end
end

function component.fire(component)
  local place, arena = component.block.transform, component.block.parent
  if arena.battle.is_over then
    return
  end
  local sway = math.sin(arena.battle.time * 11) * 0.04
  for gun = 1, component.guns do
    local rotation = place.rotation + (gun - (component.guns + 1) / 2) * 0.05 + sway
    local lead = 20 + gun % 2 * 20
    local x, y = place.x + math.cos(rotation) * lead, place.y + math.sin(rotation) * lead
    arena:spawn("shot", { transform = { x = x, y = y, rotation = rotation } })
  end
  cs.audio.play("sounds/shot.ogg", { pitch = 0.95 + math.random() * 0.1 })
end

---How near the next gun is, from 0 to 1.
function component.get_progress(component)
  return math.min(component.gems / (component.guns * 2), 1)
end

function component.collect(component)
  component.gems = component.gems + 1
  if component.gems % 3 == 1 then
    cs.audio.play("sounds/gem.ogg", { pitch = 1 + component:get_progress() / 2 })
  end
  if component:get_progress() == 1 and component.guns < MOST_GUNS then
    component.guns, component.gems = component.guns + 1, 0
    cs.audio.play("sounds/upgrade.ogg")
  end
end

---Costs a shield, whose blast clears some room.
function component.hurt(component)
  local block, arena = component.block, component.block.parent
  local x, y = block.transform:get_position()
  component.shields, component.safe_time = component.shields - 1, 1.5
  arena:spawn("nova", { transform = { x = x, y = y }, nova = { reach = 280, seconds = 0.4 } })
  arena.view.lens:flinch()
  cs.audio.play("sounds/hurt.ogg")
  if component.shields == 0 then
    arena.sparks.particles:emit(300, x, y)
    block.enabled, block.visible = false, false
    arena.battle:finish(false)
  end
end
