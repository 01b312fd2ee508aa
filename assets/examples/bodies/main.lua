-- A pyramid, a wrecking ball, a mill and a spring. The left button drags, and the right one drops a ball.
local ORANGE, BLUE, GREEN = { 1, 0.62, 0.3 }, { 0.4, 0.68, 1 }, { 0.45, 0.85, 0.55 }

local function thing(x, y, collider, color, body, joint)
  return components:spawn { transform = { x = x, y = y }, collider = collider, look = { color = color },
    body = body, joint = joint }
end

function component.init(component, block)
  cs.physics.set_gravity(0, 600)
  thing(400, 590, { width = 800, height = 20 })
  thing(0, 0, { width = 20, height = 1200 })
  thing(800, 0, { width = 20, height = 1200 })
  for row = 0, 7 do
    for column = 0, 7 - row do
      thing(380 + column * 26 + row * 13, 568 - row * 24, { width = 24, height = 24 }, ORANGE, {})
    end
  end
  local ball = thing(45, 200, { shape = "circle", radius = 26 }, BLUE, { mass = 12 },
    { type = "pin", other_anchor = { 360, 200 } })
  local weight = thing(700, 120, { width = 40, height = 40 }, GREEN, {},
    { type = "spring", other_anchor = { 660, 30 }, stiffness = 12, damping = 0.3 })
  local mill = thing(700, 480, { width = 130, height = 12 }, GREEN, { mass = 5 }, { type = "pivot" })
  mill:spawn { joint = { type = "motor", speed = 2 } }
  component.hanging = { ball, weight }
  block:spawn { name = "hand" }
end

function component.update(component, block)
  block.hand.transform:set_position(cs.mouse.get_position())
end

function component.draw(component)
  for _, hanging in ipairs(component.hanging) do
    local hook = hanging.joint.other_anchor
    cs.draw.line(hook[1], hook[2], hanging.transform:get_position())
  end
  cs.draw.text("The left button drags. The right one drops a ball.", 24, 16)
end

function component.on_mousepressed(component, block, parent, x, y, button)
  local found = cs.physics.query_point(x, y)[1]
  if button == 2 then
    thing(x, y, { shape = "circle", radius = 12 }, BLUE, { bounce = 0.6 })
  elseif found and found.body and not component.grip then
    block.hand.transform:set_position(x, y)
    component.grip = found:spawn { joint = { other = block.hand, other_anchor = { 0, 0 },
      max_force = found.body.mass * 8000 } }
  end
end

function component.on_mousereleased(component, block, parent, x, y, button)
  if button == 1 and component.grip then
    component.grip:destroy()
    component.grip = nil
  end
end
