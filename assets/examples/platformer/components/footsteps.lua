function component.on_animation_event(component, block, parent, name)
  if name == "step" then
    parent.dust.particles:emit(2)
  end
end
