return {
  particles = {
    rate = 0, burst = 18, auto_destroy = true, layer = 4, lifetime = 0.5, lifetime_variation = 0.2,
    speed = 80, speed_variation = 50, drag = 2, gravity_y = 260, sizes = { 0.75, 0.25 },
    colors = { "#ffffff", "#ffd95a", "#f0562e" },
  },
}
