-- The hero. Its timers count down in seconds.
component.props = {
  hearts = 3, full_hearts = 3, speed_x = 0, speed_y = 0,
  ledge_time = cg.prop { default = 0, doc = "It may still jump just after it has run off a ledge." },
  jump_time = cg.prop { default = 0, doc = "A press just before it lands still counts." },
  safe_time = cg.prop { default = 0, doc = "Nothing hurts it again at once." },
  is_jumping = false,
  home = cg.vec2(0, 0),
}

local RUN, GRIP, AIR_GRIP = 110, 1100, 750
local JUMP, GRAVITY, TOP_FALL = 305, 850, 340
local SAFE_SECONDS, STUNNED_SECONDS = 1.4, 0.3

local function approach(value, goal, most)
  return value + math.max(math.min(goal - value, most), -most)
end

function component.init(component, block)
  component.home = cg.vec2(block.transform:get_position())
end

---Stretches or squashes the picture for a moment.
local function stretch(block, amount)
  local look = block.look.transform
  look.scale_x, look.scale_y = 1 / amount, amount
  cs.tween.to(look, 0.2, { scale_x = 1, scale_y = 1 }, "quad_out")
end

local function jump(component, block, dt)
  component.ledge_time = block.collider.on_floor and component.speed_y >= 0 and 0.1 or component.ledge_time - dt
  component.jump_time = cs.input.pressed("jump") and 0.1 or component.jump_time - dt
  if component.jump_time > 0 and component.ledge_time > 0 then
    component:launch(JUMP)
    component.is_jumping = true
    block.dust.particles:emit(5)
    cs.audio.play("sounds/jump.ogg")
  elseif component.is_jumping and component.speed_y < 0 and not cs.input.down("jump") then
    component.speed_y, component.is_jumping = component.speed_y * 0.6, false
  end
end

local function move(component, block, push, dt)
  local collider = block.collider
  component.speed_x = approach(component.speed_x, push * RUN, (collider.on_floor and GRIP or AIR_GRIP) * dt)
  component.speed_y = math.min(component.speed_y + GRAVITY * dt, TOP_FALL)
  collider:move(component.speed_x * dt, component.speed_y * dt, cs.input.down("drop"))
  if collider.on_floor and component.speed_y > 150 then
    stretch(block, 0.75)
    block.dust.particles:emit(8)
    cs.audio.play("sounds/land.ogg")
  end
  if (collider.on_floor and component.speed_y > 0) or (collider.on_ceiling and component.speed_y < 0) then
    component.speed_y = 0
  end
end

function component.update(component, block, parent, dt)
  component.safe_time = component.safe_time - dt
  local is_stunned = component.safe_time > SAFE_SECONDS - STUNNED_SECONDS or component.hearts == 0
  local push = 0
  if not is_stunned and not parent.level.is_over then
    push = cs.input.axis("left", "right")
    jump(component, block, dt)
  end
  move(component, block, push, dt)

  local look = block.look
  if push ~= 0 then
    look.sprite.flip_x = push < 0
  end
  look.visible = component.safe_time < 0 or component.safe_time % 0.12 < 0.08
  if is_stunned then
    look.animation:play("hurt")
  elseif block.collider.on_floor then
    look.animation:play(push ~= 0 and "run" or "idle")
  else
    look.animation:play(component.speed_y < 0 and "jump" or "fall")
  end
end

---@param speed number upwards
function component.launch(component, speed)
  component.speed_y, component.ledge_time, component.jump_time, component.is_jumping = -speed, 0, 0, false
  stretch(component.block, 1.3)
end

function component.hurt(component)
  local level = component.block.parent
  if component.safe_time > 0 or level.level.is_over then
    return
  end
  component.hearts, component.safe_time = component.hearts - 1, SAFE_SECONDS
  component.speed_x = component.block.look.sprite.flip_x and 140 or -140
  component:launch(190)
  level.view.camera:shake(4, 0.3)
  cs.audio.play("sounds/hurt.ogg")
  if component.hearts == 0 then
    level.level:lose()
  end
end

---Costs a heart, and goes back to the last lamp.
function component.sink(component)
  component.safe_time = 0
  component:hurt()
  component.speed_x, component.speed_y = 0, 0
  component.block.transform:teleport(component.home:unpack())
end

---Fills the hearts, and makes this the place to come back to.
function component.rest_at(component, x, y)
  component.hearts, component.home = component.full_hearts, cg.vec2(x, y)
end
