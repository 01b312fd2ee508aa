---@type cg.Definition
local sky = {
  transform = { x = 400, y = 300 },
  particles = {
    image = "images/glow.png", color = "#8fa3ff", layer = -1, shape = "box", width = 800, height = 700,
    rate = 40, burst = 100, lifetime = 4, lifetime_variation = 2, size = 0.3, size_variation = 0.15,
    direction = math.pi / 2, spread = 0, speed = 40, speed_variation = 25,
    colors = { "#ffffff00", "#ffffff", "#ffffff00" },
  },
}

return sky
