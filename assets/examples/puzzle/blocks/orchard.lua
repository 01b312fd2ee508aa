-- What is the same in every level: the view, the grass, and the emitters for all that flies about.
local function emitter(name, image, colors, speed)
  return {
    name = name,
    particles = {
      image = image, colors = colors, rate = 0, layer = 10, lifetime = 0.9, lifetime_variation = 0.3,
      speed = speed, speed_variation = speed * 0.7, gravity_y = 500, drag = 2,
      rotation_variation = 3, spin_variation = 9, size_variation = 0.3,
    },
  }
end

return {
  name = "orchard",
  sprite = { image = "images/orchard.png", pivot = { 0, 0 }, layer = -10 },
  {
    name = "grass",
    transform = { x = 640, y = 688 },
    sprite = { image = "images/grass.png", layer = 6 },
    collider = { width = 6000, height = 200, offset_y = 84 },
  },
  emitter("chips", "images/leaf.png", { "#dda562", "#b5773f", "#6b412700" }, 260),
  emitter("shreds", "images/leaf.png", { "#c8ecff", "#46aef0", "#2b7fc400" }, 340),
  emitter("leaves", "images/leaf.png", { "#ffe066", "#7cc950", "#5cab3e00" }, 420),
}
