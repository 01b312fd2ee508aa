return {
  fragile = true,
  knock = true,
  sprite = { image = "images/crate.png", layer = 3 },
  collider = { width = 64, height = 64 },
  body = { mass = 3, friction = 0.9 },
}
