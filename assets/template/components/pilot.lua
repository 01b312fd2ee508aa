-- Steers the ship, and decides what happens when something touches it.
component.props = { speed = 420, velocity = 0 }

function component.update(component, block, parent, dt)
  local wanted = cs.input.axis("move") * component.speed
  component.velocity = component.velocity + (wanted - component.velocity) * 12 * dt
  block.transform.x = math.min(math.max(block.transform.x + component.velocity * dt, 24), 776)
  block.transform.rotation = 0.3 * component.velocity / component.speed
end

function component.on_collide(component, block, parent, other)
  local x, y = other.transform:get_position()
  if other.collider.group == "star" then
    components.main.score = components.main.score + 1
    cs.audio.play("sounds/star.wav", { pitch = 0.9 + 0.2 * math.random() })
    parent:spawn("burst", { transform = { x = x, y = y }, particles = { color = "#ffd75e" } })
    other:destroy()
  elseif other.collider.group == "rock" then
    components.main.is_over = true
    cs.audio.play("sounds/crash.wav")
    parent:spawn("burst", { transform = { x = x, y = y }, particles = { color = "#ff7a59", burst = 120, speed = 320 } })
    block:destroy()
  end
end
