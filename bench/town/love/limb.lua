local COPY = 0
local REACH = 0.3 + 0.05 * COPY

return function(list, dt)
  for i = 1, #list do
    local state = list[i]
    local node = state.node
    state.phase = state.phase + state.speed * dt
    local swing = math.sin(state.phase)
    if swing > 0.9 then
      state.speed = 4
    elseif swing < -0.9 then
      state.speed = 2
    end
    node.rotation, node.layer = swing * REACH, node.parent.layer
  end
end
