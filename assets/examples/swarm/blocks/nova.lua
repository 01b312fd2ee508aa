return {
  nova = true,
  collider = { shape = "circle", radius = 1, sensor = true, group = "shot", hits = { "bug", "spit" } },
}
