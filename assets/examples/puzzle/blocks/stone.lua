return {
  knock = { pitch = 0.6 },
  sprite = { image = "images/stone.png", layer = 3 },
  collider = { shape = "circle", radius = 32 },
  body = { mass = 5, friction = 0.9, angular_damping = 3 },
}
