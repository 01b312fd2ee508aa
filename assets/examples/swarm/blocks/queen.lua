return {
  prefab = "mite", name = "boss", queen = true,
  bug = { health = 2500, points = 10000, sparks = 1500 },
  chaser = { speed = 105, turn = 1, weave = 0.8 },
  spitter = { interval = 0.1, shots = 9, twist = 0.07 },
  collider = { radius = 60 },
  sprite = { image = "images/queen.png", blend = "alpha", layer = 3 },
  {
    transform = { scale_x = 8, scale_y = 8 },
    sprite = { image = "images/glow.png", blend = "add", color = "#ff204070" },
  },
}
