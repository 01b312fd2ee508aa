local COPY = 0
local PACE = 30 + 4 * COPY

return function(list, dt)
  for i = 1, #list do
    local state = list[i]
    local node, target = state.node, state.target
    local dx, dy = target.x - node.x, target.y - node.y
    local distance = math.sqrt(dx * dx + dy * dy)
    if state.rest > 0 then
      state.rest = state.rest - 1
    elseif distance > state.distance then
      local step = (distance > 100 and 2 * PACE or PACE) * dt / distance
      node.x, node.y, node.flip = node.x + dx * step, node.y + dy * step, dx < 0 and -1 or 1
    else
      state.rest = 20 + COPY
      target.vitals.health, target.vitals.flash = target.vitals.health - 3, 8
      target.g, target.b = 0.3, 0.3
    end
    node.layer = node.y
  end
end
