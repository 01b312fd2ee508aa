return {
  name = "arena", floor = true, halo = true,
  { name = "view", camera = true, lens = true },
  { transform = { y = -70, scale_x = 16, scale_y = 7 }, sprite = { image = "images/glow.png", color = "#6018a080" } },
  { transform = { y = -70 }, sprite = { image = "images/title.png", blend = "add" } },
}
