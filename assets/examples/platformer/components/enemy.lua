-- Hurts the fox, unless the fox comes down on top of it.
function component.on_collide(component, block, parent, other)
  if not other.fox then
    return
  end
  if other.fox.speed_y > 0 and other.transform.y < block.transform.y - 4 then
    other.fox:launch(250)
    parent:spawn("burst", { transform = { x = block.transform.x, y = block.transform.y } })
    parent.view.camera:shake(2, 0.15)
    cs.audio.play("sounds/stomp.ogg")
    block:destroy()
  else
    other.fox:hurt()
  end
end
