return {
  { title = "2,000 blocks", arguments = "2000", ways = { "batch", "plain" }, whole_frame_count = 200 },
  { title = "30,000 blocks", arguments = "30000", ways = { "batch", "plain" }, whole_frame_count = 30 },
}
