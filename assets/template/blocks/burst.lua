---@type cg.Definition
local burst = {
  particles = {
    image = "images/glow.png", blend = "add", rate = 0, burst = 30, auto_destroy = true,
    lifetime = 0.6, lifetime_variation = 0.3, speed = 200, speed_variation = 150, drag = 3, sizes = { 0.9, 0 },
  },
}

return burst
