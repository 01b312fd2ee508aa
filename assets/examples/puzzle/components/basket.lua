-- Is full once an apple has reached its bed.
function component.fill(component)
  local block = component.block
  component.is_full = true
  cs.audio.play("sounds/catch.ogg")
  components.orchard.leaves.particles:emit(26, block.transform:to_world(0, -40))
  cs.tween.to(block.look.transform, 0.1, { scale_x = 1.08, scale_y = 0.94 }, "sine_out", { yoyo = true })
  block.parent:send("count_baskets")
end
