-- A ball that a sequence walks round the room, a lamp on a timer, and a tween for each click.

local CORNERS = { { 520, 110 }, { 520, 320 }, { 120, 320 }, { 120, 110 } }
local EASES = { "quad_in_out", "bounce_out", "back_in_out", "elastic_out" }

function component.init(component, block)
  component.room = block:spawn {
    { name = "ball", transform = { x = 120, y = 110 }, sprite = { image = "ball.png", color = "#ffb347" } },
    { name = "lamp", transform = { x = 320, y = 215 }, sprite = { image = "ball.png", color = "#4aa8ff" } },
  }
  local room = component.room
  cs.timer.every(room.lamp.sprite, 0.5, function(sprite)
    sprite.color.a = 1
    cs.tween.to(sprite, 0.4, { color = { a = 0.2 } })
  end)
  cs.sequence.start(room.ball.transform, function(transform)
    while true do
      for side, corner in ipairs(CORNERS) do
        component.ease = EASES[side]
        cs.sequence.wait(cs.tween.to(transform, 1.2, { x = corner[1], y = corner[2] }, component.ease))
        cs.sequence.wait(0.3)
      end
    end
  end)
end

function component.on_mousepressed(component, block, parent, x, y)
  local ripple = component.room:spawn { transform = { x = x, y = y }, sprite = { image = "ball.png" } }
  cs.tween.to(ripple.transform, 0.6, { scale_x = 3, scale_y = 3 }, "cubic_out")
  cs.tween.to(ripple.sprite, 0.6, { color = { a = 0 } }, "linear", { on_end = "destroy" })
end

function component.on_keypressed(component, block, parent, key)
  if key == "space" then
    component.room.enabled = not component.room.enabled
  elseif key == "escape" then
    cs.game.quit()
  end
end

function component.draw_screen(component)
  cs.draw.text("Click for a ripple. Space stops and starts the room. Ease: " .. component.ease, 12, 12)
end
