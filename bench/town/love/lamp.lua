local COPY = 0
local PERIOD = 60 + 6 * COPY

return function(list)
  for i = 1, #list do
    local state = list[i]
    local node = state.node
    state.clock = (state.clock + 1) % PERIOD
    if state.clock < 20 then
      node.a = 1 - state.clock / 20
    elseif state.clock == 20 then
      node.visible = false
    elseif state.clock == 30 then
      node.visible, node.b, node.a = true, 0.5, 1
    end
  end
end
