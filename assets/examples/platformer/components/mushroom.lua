function component.on_collide(component, block, parent, other)
  other.fox:launch(410)
  block.animation:play("bounce")
  cs.audio.play("sounds/spring.ogg")
end
