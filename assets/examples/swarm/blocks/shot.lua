return {
  bullet = true,
  collider = { shape = "circle", radius = 6, sensor = true, group = "shot", hits = "bug" },
  sprite = { image = "images/shot.png", blend = "add", color = "#90d0ffd0" },
}
