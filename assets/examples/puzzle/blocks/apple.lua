return {
  apple = true,
  knock = { pitch = 1.3 },
  sprite = { image = "images/apple.png", layer = 3 },
  collider = { shape = "circle", radius = 22 },
  body = { bounce = 0.1, friction = 0.9, angular_damping = 0.3, can_sleep = false },
}
