-- A checkpoint.
function component.on_collide(component, block, parent, other)
  if not block.light.visible and not parent.level.is_over then
    component:light()
    block.light.particles:emit(20)
    cs.audio.play("sounds/lamp.ogg")
    other.fox:rest_at(block.transform:get_position())
    parent.level:save()
  end
end

function component.light(component)
  component.block.animation:play("lit")
  component.block.light.visible = true
end
