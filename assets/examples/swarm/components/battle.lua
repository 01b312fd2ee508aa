-- Sends the waves, keeps the score, and ends the game.
component.props = { time = 0, score = 0, bugs = 0, queen_time = 60, is_over = false }

local MOST_BUGS = 4000
local FLOCK_COLORS = { "#ff3c96", "#ff3c96", "#e048ff", "#9858ff", "#ff5468" }

function component.init(component, block)
  block.view.camera.follow = block.ship
  cs.tween.to(block.view.camera, component.queen_time, { zoom = 0.66 }, "quad_out")
  cs.timer.every(component, 0.25, "send_flock")
  cs.timer.every(component, 5, "send_wasps")
  cs.timer.every(component, 7, "send_spitter")
  cs.timer.after(component, component.queen_time, "send_queen")
end

function component.update(component, block, parent, dt)
  component.time = component.time + dt
end

---Spawns bugs together, far from the ship and facing it.
function component.send(component, definition, count, color)
  if component.is_over then
    return
  end
  local ship, angle = component.block.ship.transform, math.random() * 2 * math.pi
  local x, y = ship.x + math.cos(angle) * 1250, ship.y + math.sin(angle) * 850
  for _ = 1, math.min(count, MOST_BUGS - component.bugs) do
    local place = cg.vec2(math.sqrt(math.random() * count) * 16, 0):rotated(math.random() * 2 * math.pi)
    component.block:spawn(definition, {
      transform = { x = x + place.x, y = y + place.y, rotation = angle + math.pi },
      sprite = { color = color },
    })
  end
end

function component.send_flock(component)
  local count = math.floor(5 + math.min(component.time, component.queen_time) * 1.6)
  component:send("mite", count, FLOCK_COLORS[math.random(#FLOCK_COLORS)])
end

function component.send_wasps(component)
  component:send("wasp", math.floor(math.min(component.time, component.queen_time) / 2))
end

function component.send_spitter(component)
  component:send("spitter", 1)
end

function component.send_queen(component)
  if not component.is_over then
    local ship = component.block.ship.transform
    component.block:spawn("queen", { transform = { x = ship.x, y = ship.y - 800, rotation = math.pi / 2 } })
    cs.audio.play("sounds/alarm.ogg")
  end
end

function component.finish(component, has_won)
  if not component.is_over then
    component.is_over = true
    cs.timer.after(component, 2.2, function()
      components.main:finish(has_won, component.score)
    end)
  end
end
