-- A plank that turns on a hinge. Move the hinge to where it should be.
return {
  prefab = "plank",
  timber = { color = "#ecbd78" },
  knock = { pitch = 0.8 },
  body = { mass = 3, friction = 0.8, angular_damping = 1.5 },
  { name = "hinge", joint = { type = "pivot" }, sprite = { image = "images/peg.png", layer = 4 } },
}
