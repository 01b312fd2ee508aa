return {
  bullet = { speed = 200, life = 8 },
  collider = { shape = "circle", radius = 4, sensor = true, group = "spit", hits = { "ship", "shot" } },
  sprite = { image = "images/spit.png", blend = "add", layer = 2 },
}
