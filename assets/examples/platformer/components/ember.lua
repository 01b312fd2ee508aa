function component.init(component, block)
  block.animation.time = block.transform.x / 160
end

function component.on_collide(component, block, parent)
  parent.level.embers = parent.level.embers + 1
  parent:spawn("burst", { transform = { x = block.transform.x, y = block.transform.y }, particles = { burst = 8 } })
  cs.audio.play("sounds/ember.ogg", { pitch = 2 ^ (parent.level.embers % 3 / 6) })
  block:destroy()
end
