-- A ring that grows, and destroys the bugs and spit that it meets.
component.props = { reach = 640, seconds = 0.8, damage = 40 }

function component.init(component, block, parent)
  cs.tween.to(block.collider, component.seconds, { radius = component.reach }, "linear", { on_end = "destroy" })
  parent.view.lens:ripple(block.transform.x, block.transform.y, component.reach, component.seconds)
  cs.audio.play("sounds/nova.ogg")
end

function component.on_collide(component, block, parent, other)
  if other.bug then
    other.bug:hit(component.damage)
  else
    other:destroy()
  end
end
