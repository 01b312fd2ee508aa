return {
  { title = "20,000 immediate sprites", arguments = "20000 1", ways = { "batch", "plain" }, whole_frame_count = 30 },
  { title = "10,000 sprites from 16 images", arguments = "10000 16", whole_frame_count = 20 },
}
