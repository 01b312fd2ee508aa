return {
  prefab = "unit",
  { name = "gun", transform = { x = 12 }, sprite = { image = "block.png" } },
  { name = "flame", transform = { x = -12 }, sprite = { image = "block.png", color = "#ff8000" } },
}
