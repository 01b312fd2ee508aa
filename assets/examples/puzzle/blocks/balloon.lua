-- Lifts one apple. Set its rope's `to`.
return {
  fragile = { sound = "sounds/pop.ogg", debris = "shreds" },
  rope = true,
  sprite = { image = "images/balloon.png", layer = 3 },
  collider = { shape = "circle", radius = 36, offset_y = -4 },
  body = { gravity_scale = -2.4, damping = 2.5, friction = 0, fixed_rotation = true, can_sleep = false },
}
