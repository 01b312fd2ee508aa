-- A wheel that a motor turns, with a rope on either side.
return {
  sprite = { image = "images/wheel.png" },
  collider = { shape = "circle", radius = 128, hits = {} },
  body = { mass = 40 },
  joint = { type = "pivot" },
  { name = "motor", joint = { type = "motor", speed = 0.8 } },
  { name = "left", prefab = "rope", transform = { x = -128 } },
  { name = "right", prefab = "rope", transform = { x = 128 } },
}
