return {
  name = "arena", battle = true, floor = true, hud = true,
  { name = "view", camera = { smoothing = 0.18, bounds = { -1450, -1090, 2900, 2180 } }, lens = true },
  {
    name = "ship", pilot = true,
    collider = { shape = "circle", radius = 7, sensor = true, group = "ship", hits = { "bug", "spit" } },
    sprite = { image = "images/ship.png", layer = 3 },
    particles = {
      image = "images/glow.png", blend = "add", rate = 90, lifetime = 0.45, direction = math.pi, spread = 0.4,
      speed = 130, sizes = { 0.45, 0.1 }, colors = { "#c0f8ff", "#2070ff", "#6018ff00" },
    },
    {
      transform = { scale_x = 12, scale_y = 12 },
      sprite = { image = "images/glow.png", blend = "add", color = "#1848ff50", layer = -1 },
    },
  },
  {
    name = "sparks",
    particles = {
      image = "images/spark.png", blend = "add", layer = 2, rate = 0, max = 20000, align = true,
      lifetime = 0.6, lifetime_variation = 0.3, speed = 240, speed_variation = 200, drag = 3.5, sizes = { 1.3, 0.4 },
      colors = { "#ffffff", "#ffc040", "#ff2f92", "#6018ff00" },
    },
  },
  {
    name = "flashes",
    particles = {
      image = "images/glow.png", blend = "add", layer = 2, rate = 0, lifetime = 0.3, speed = 0, sizes = { 0.8, 1.6 },
      colors = { "#ffd0a0c0", "#ff2f9250", "#6018ff00" },
    },
  },
}
