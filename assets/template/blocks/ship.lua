---@type cg.Definition
local ship = {
  name = "ship",
  transform = { x = 400, y = 530 },
  sprite = { image = "images/ship.png", layer = 1 },
  collider = { shape = "circle", radius = 18, group = "ship" },
  pilot = {},
  {
    name = "exhaust",
    transform = { y = 20 },
    particles = {
      image = "images/glow.png", blend = "add", rate = 90, lifetime = 0.3, direction = math.pi / 2, spread = 0.4,
      speed = 170, colors = { "#9be4ff", "#2b5bff00" }, sizes = { 1.1, 0.3 },
    },
  },
}

return ship
