local COPY = 0
local PACE = 20 + 3 * COPY

component.props = { seed = 1, mood = "idle", steps_left = 0, heading = 0 }

---@param component table
---@return number
function component.roll(component)
  component.seed = component.seed * 16807 % 2147483647
  return component.seed / 2147483647
end

function component.update(component, block, parent, dt)
  component.steps_left = component.steps_left - 1
  if component.steps_left <= 0 then
    local roll = component:roll()
    component.mood = roll < 0.2 and "idle" or roll < 0.7 and "walk" or "run"
    component.steps_left = 10 + component:roll() * 60
    component.heading = component:roll() * 2 * math.pi
  end
  local transform = block.transform
  if component.mood ~= "idle" then
    local step = (component.mood == "run" and 3 * PACE or PACE) * dt
    transform:translate(math.cos(component.heading) * step, math.sin(component.heading) * step)
    if transform.x < 0 or transform.x > 800 then
      component.heading = math.pi - component.heading
      transform.x = math.max(0, math.min(800, transform.x))
    elseif transform.y < 0 or transform.y > 600 then
      component.heading = -component.heading
      transform.y = math.max(0, math.min(600, transform.y))
    end
  end
  block.sprite.layer = transform.y
end
