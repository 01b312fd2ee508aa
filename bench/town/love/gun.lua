local COPY = 0
local RELOAD = 30 + 3 * COPY

local function place_chain(world, node)
  if node.parent then
    place_chain(world, node.parent)
  end
  world.place(node)
end

return function(list, dt, world)
  for i = 1, #list do
    local state = list[i]
    state.clock = state.clock + 1
    if state.clock >= RELOAD then
      state.clock = 0
      if state.shot then
        state.shot.alive = false
      end
      place_chain(world, state.node)
      local shot = world.add(false, state.node.world_x, state.node.world_y, 1)
      shot.layer, shot.g, shot.b, state.shot = 1000, 160 / 255, 0, shot
    elseif state.shot then
      state.shot.world_x = state.shot.world_x + 120 * dt
    end
  end
end
