return {
  transform = { x = 1, y = 2 },
  spinner = { speed = 5 },
  typed = { items = { "fuel" } },
  { name = "gun", transform = { x = 12, y = 3 }, spinner = {} },
}
