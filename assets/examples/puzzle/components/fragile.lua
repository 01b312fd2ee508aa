-- Breaks at a click.
component.props = {
  sound = "sounds/smash.ogg",
  debris = cg.prop { choices = { "chips", "shreds" }, default = "chips", doc = "Which of the orchard's emitters." },
}

function component.shatter(component)
  cs.audio.play(component.sound)
  components.orchard[component.debris].particles:emit(22, component.block.transform:get_world_position())
  component.block:destroy()
end
