-- Must end in a basket, and not on the grass or in the sky.
function component.on_collide(component, block, parent, other)
  if other.name == "bed" and not component.is_caught then
    component.is_caught = true
    block.body.bounce, block.body.damping = 0, 3
    other.parent.basket:fill()
  elseif other.name == "grass" and not component.is_caught then
    cs.tween.to(block.sprite, 0.5, { color = "#9a7a60" })
    parent:send("lose", "Bruised!")
  end
end

function component.update(component, block, parent)
  if block.transform.y < -100 then
    parent:send("lose", "Blown away!")
  end
end
