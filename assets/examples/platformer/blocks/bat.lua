return {
  enemy = true, flier = true,
  collider = { sensor = true, group = "enemy", hits = "fox" },
  sprite = { layer = 1 }, animation = { sheet = "bat" },
}
