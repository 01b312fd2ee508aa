-- Catch the stars and dodge the rocks. This script is the root block's: it starts rounds and shows the score.
component.props = { score = 0, is_over = false }

local font = cs.font.load(nil, 24)

function component.init(component, block)
  cs.input.bind("move", "-left", "right", "-scancode:a", "scancode:d", "pad:leftx")
  cs.input.bind("action", "space", "pad:a")
  block:spawn("sky")
  component:start_round()
  cs.timer.every(component, 0.35, "drop")
end

function component.update(component)
  if component.is_over and cs.input.pressed("action") then
    component.block.level:destroy()
    component:start_round()
  end
end

function component.draw_screen(component)
  cs.draw.set_font(font)
  cs.draw.text("Stars: " .. component.score, 20, 16)
  if component.is_over then
    cs.draw.text_wrapped("Ouch! Press Space to fly again.", 0, 280, 800, "center")
  elseif component.score == 0 then
    cs.draw.text_wrapped("Steer with the arrow keys, and catch the stars.", 0, 280, 800, "center")
  end
end

function component.start_round(component)
  component.score, component.is_over = 0, false
  component.block:spawn { name = "level", "ship" }
end

-- The higher the score, the faster things fall.
function component.drop(component)
  component.block.level:spawn(math.random() < 0.45 and "star" or "rock", {
    transform = { x = math.random(30, 770), y = -30 },
    falling = { speed = math.random(140, 220) + 5 * component.score },
  })
end
