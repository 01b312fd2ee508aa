component.props = { speed = 180, steps = 0 }

function component.init()
  cs.input.bind("walk", "-left", "right", "pad:leftx")
  cs.input.bind("hop", "space", "pad:a")
end

function component.update(component, block, parent, dt)
  local animation, walk = block.animation, cs.input.axis("walk")
  block.transform:translate(walk * component.speed * dt, 0)
  if walk ~= 0 then
    block.sprite.flip_x = walk < 0
  end
  if cs.input.pressed("hop") then
    animation:play("hop", "idle")
  elseif animation.playing ~= "hop" then
    animation:play(walk == 0 and "idle" or "walk")
  end
end

-- In Aseprite, the cels in which a foot lands have the text "step".
function component.on_animation_event(component, block, parent, name)
  if name == "step" then
    component.steps = component.steps + 1
  end
end
