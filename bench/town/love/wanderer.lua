local COPY = 0
local PACE = 20 + 3 * COPY

local function roll(state)
  state.seed = state.seed * 16807 % 2147483647
  return state.seed / 2147483647
end

return function(list, dt)
  for i = 1, #list do
    local state = list[i]
    local node = state.node
    state.steps_left = state.steps_left - 1
    if state.steps_left <= 0 then
      local rolled = roll(state)
      state.mood = rolled < 0.2 and "idle" or rolled < 0.7 and "walk" or "run"
      state.steps_left = 10 + roll(state) * 60
      state.heading = roll(state) * 2 * math.pi
    end
    if state.mood ~= "idle" then
      local step = (state.mood == "run" and 3 * PACE or PACE) * dt
      node.x, node.y = node.x + math.cos(state.heading) * step, node.y + math.sin(state.heading) * step
      if node.x < 0 or node.x > 800 then
        state.heading, node.x = math.pi - state.heading, math.max(0, math.min(800, node.x))
      elseif node.y < 0 or node.y > 600 then
        state.heading, node.y = -state.heading, math.max(0, math.min(600, node.y))
      end
    end
    node.layer = node.y
  end
end
