return {
  ember = true,
  collider = { sensor = true, hits = "fox" },
  animation = { sheet = "ember" },
  { prefab = "glow", transform = { scale_x = 0.4, scale_y = 0.4 } },
}
