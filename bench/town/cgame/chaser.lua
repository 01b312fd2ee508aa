local COPY = 0
local PACE = 30 + 4 * COPY

component.props = { target = cg.prop { type = "block" }, distance = 20, rest = 0 }

function component.update(component, block, parent, dt)
  local x, y = cs.transform.get_position(block)
  local dx, dy = component.target.transform.x - x, component.target.transform.y - y
  local distance = math.sqrt(dx * dx + dy * dy)
  if component.rest > 0 then
    component.rest = component.rest - 1
  elseif distance > component.distance then
    local step = (distance > 100 and 2 * PACE or PACE) * dt / distance
    cs.transform.translate(block, dx * step, dy * step)
    block.sprite.flip_x = dx < 0
  else
    component.rest = 20 + COPY
    component.target:send("hurt", 3)
  end
  block.sprite.layer = block.transform.y
end
