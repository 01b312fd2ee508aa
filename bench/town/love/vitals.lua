local COPY = 0
local HEALING = 2 + COPY

return function(list, dt)
  for i = 1, #list do
    local state = list[i]
    if state.health <= 0 then
      state.health = 50
    elseif state.health < 100 then
      state.health = state.health + HEALING * dt
    end
    if state.flash > 0 then
      state.flash = state.flash - 1
      if state.flash == 0 then
        state.node.g, state.node.b = 1, 1
      end
    end
  end
end
