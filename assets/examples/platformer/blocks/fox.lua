return {
  fox = true,
  collider = { width = 10, height = 14, group = "fox" },
  {
    name = "look", transform = { y = 7 }, footsteps = true,
    sprite = { pivot = { 0.5, 23 / 24 }, layer = 2 }, animation = { sheet = "fox", playing = "idle" },
  },
  {
    name = "dust", transform = { y = 6 },
    particles = {
      rate = 0, layer = 1, lifetime = 0.35, speed = 26, speed_variation = 14, direction = -math.pi / 2, spread = 3,
      drag = 3, sizes = { 0.75, 0.25 }, colors = { "#fff1d6c0", "#fff1d640" },
    },
  },
  { prefab = "glow", sprite = { color = "#ff9a4530", layer = 0 } },
}
