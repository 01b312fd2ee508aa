return {
  lamp = true,
  collider = { width = 16, height = 160, sensor = true, hits = "fox" },
  animation = { sheet = "lamp", playing = "dark" },
  {
    name = "light", visible = false, transform = { y = -11 },
    particles = {
      rate = 3, lifetime = 1.2, speed = 14, speed_variation = 10, gravity_y = -20, size = 0.25, layer = 4,
      colors = { "#fffbe0", "#ffd95a", "#f0562e00" },
    },
    "glow",
    { prefab = "glow", transform = { scale_x = 0.4, scale_y = 0.4 } },
  },
}
