return {
  bug = true, chaser = true,
  collider = { shape = "circle", radius = 8, sensor = true, group = "bug", hits = { "ship", "shot" } },
  sprite = { image = "images/mite.png", blend = "add" },
}
