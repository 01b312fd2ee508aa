function component.on_collide(component, block, parent, other)
  parent:spawn("burst", {
    transform = { x = other.transform.x, y = other.transform.y },
    particles = { burst = 30, direction = -math.pi / 2, spread = 1, speed = 170, colors = { "#ffffff", "#7cc4f0" } },
  })
  cs.audio.play("sounds/splash.ogg")
  other.enabled, other.visible = false, false
  cs.timer.after(component, 0.6, "release", other)
end

function component.release(component, hero)
  hero.enabled, hero.visible = true, true
  hero.fox:sink()
end
