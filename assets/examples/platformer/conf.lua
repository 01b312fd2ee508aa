return {
  id = "lamplighter", title = "Lamplighter",
  width = 384, height = 216, window_width = 1152, scale = "integer", filter = "nearest",
}
