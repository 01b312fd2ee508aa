local COPY = 0
local HEALING = 2 + COPY

component.props = { health = 100, flash = 0 }

---@param component table
---@param amount number
function component.hurt(component, amount)
  component.health, component.flash = component.health - amount, 8
  component.block.sprite.color = { 1, 0.3, 0.3 }
end

function component.update(component, block, parent, dt)
  if component.health <= 0 then
    component.health = 50
  elseif component.health < 100 then
    component.health = component.health + HEALING * dt
  end
  if component.flash > 0 then
    component.flash = component.flash - 1
    if component.flash == 0 then
      block.sprite.color = "#ffffff"
    end
  end
end
