local COPY = 0
local RELOAD = 30 + 3 * COPY

component.props = { clock = 0, shot = cg.prop { type = "block" } }
component.run_order = 2

function component.update(component, block, parent, dt)
  component.clock = component.clock + 1
  if component.clock >= RELOAD then
    component.clock = 0
    if component.shot then
      component.shot:destroy()
    end
    local x, y = block.transform:get_world_position()
    component.shot = components:spawn("shot", { transform = { x = x, y = y } })
  elseif component.shot then
    component.shot.transform:translate(120 * dt, 0)
  end
end
