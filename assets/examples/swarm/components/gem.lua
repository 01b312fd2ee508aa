-- Drifts to the ship, faster as it gets nearer.
function component.update(component, block, parent, dt)
  local here, ship = block.transform, parent.ship
  local dx, dy = ship.transform.x - here.x, ship.transform.y - here.y
  local distance = math.sqrt(dx * dx + dy * dy)
  if distance < 24 then
    ship.pilot:collect()
    block:destroy()
  else
    local share = (90 + 60000 / (distance + 60)) * dt / distance
    here:translate(dx * share, dy * share)
  end
end
