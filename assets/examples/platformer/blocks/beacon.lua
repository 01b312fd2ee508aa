return {
  beacon = true,
  collider = { width = 48, height = 200, sensor = true, hits = "fox" },
  sprite = { image = "images/beacon.png", layer = 1 },
  {
    name = "fire", visible = false, transform = { y = -18, scale_x = 0.5, scale_y = 0.5 },
    sprite = { pivot = { 0.5, 1 } }, animation = { sheet = "flame" },
    particles = {
      rate = 30, lifetime = 1.4, speed = 70, speed_variation = 60, direction = -math.pi / 2, spread = 1.6, drag = 1.5,
      gravity_y = -50, sizes = { 0.75, 0.25 }, layer = 4, colors = { "#fffbe0", "#ffd95a", "#f0562e" },
    },
    { prefab = "glow", transform = { y = -12, scale_x = 2.5, scale_y = 2.5 } },
  },
}
