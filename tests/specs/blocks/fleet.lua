return {
  "ship",
  { prefab = "ship", name = "leader", transform = { x = 50 }, { name = "gun", transform = { y = 9 } } },
}
