-- Sounds when its body hits something.
component.props = { pitch = 1 }

function component.on_collide(component, block, parent, other, contact)
  if contact.speed > 60 and not other.collider.sensor then
    cs.audio.play("sounds/knock.ogg", { volume = math.min(contact.speed / 600, 1), pitch = component.pitch })
  end
end
