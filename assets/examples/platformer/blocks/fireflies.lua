return {
  particles = {
    image = "images/glow.png", blend = "add", layer = 4, shape = "box", width = 700, height = 240,
    rate = 12, burst = 20, lifetime = 4, speed = 7, gravity_y = -2, size = 0.08, size_variation = 0.04,
    colors = { "#ffe79a00", "#ffe79a", "#d4ff7a80", "#ffe79a", "#ffe79a00" },
  },
}
