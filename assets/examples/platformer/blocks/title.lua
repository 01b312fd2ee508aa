return {
  name = "scene",
  tilemap = { map = "maps/title.tmx" },
  {
    transform = { x = 192, y = 180 }, camera = true,
    "fireflies",
    { transform = { y = -62 }, sprite = { image = "images/title.png", layer = 9 } },
  },
}
