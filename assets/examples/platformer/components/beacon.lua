-- The end of a level.
function component.on_collide(component, block, parent)
  if not parent.level.is_over then
    block.fire.visible = true
    block.fire.particles:emit(80)
    cs.tween.to(block.fire.transform, 0.8, { scale_x = 1, scale_y = 1 }, "elastic_out")
    cs.audio.play("sounds/beacon.ogg")
    parent.level:win()
  end
end
