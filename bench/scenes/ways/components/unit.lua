component.props = { health = 10, speed = 1, target = cg.prop { type = "block" } }

---@param component table
---@param amount number
function component.hurt(component, amount)
  component.health = component.health - amount
end
