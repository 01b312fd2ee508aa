-- Spits rings of shots. Each ring is turned a little from the last, which makes spirals.
component.props = { interval = 2.4, shots = 12, twist = 0.26, angle = 0 }

function component.init(component)
  cs.timer.every(component, component.interval, "spit")
end

function component.spit(component)
  local x, y = component.block.transform:get_position()
  component.angle = component.angle + component.twist
  for shot = 1, component.shots do
    local rotation = component.angle + shot / component.shots * 2 * math.pi
    component.block.parent:spawn("spit", { transform = { x = x, y = y, rotation = rotation } })
  end
end
