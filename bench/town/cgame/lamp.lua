local COPY = 0
local PERIOD = 60 + 6 * COPY

component.props = { clock = 0 }
component.run_order = 2

function component.update(component, block)
  component.clock = (component.clock + 1) % PERIOD
  if component.clock < 20 then
    block.sprite.color[4] = 1 - component.clock / 20
  elseif component.clock == 20 then
    block.visible = false
  elseif component.clock == 30 then
    block.visible = true
    block.sprite.color = { 1, 1, 0.5, 1 }
  end
end
