return {
  name = "scene",
  level = true,
  tilemap = { solid = { "ground", "edges" } },
  { name = "view", camera = { smoothing = 0.15, offset = { 24, -20 }, dead_zone = { 24, 48 } }, "fireflies" },
}
