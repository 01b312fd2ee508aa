return {
  mushroom = true,
  collider = { sensor = true, hits = "fox" },
  sprite = { pivot = { 0.5, 13 / 18 } }, animation = { sheet = "mushroom", playing = "rest" },
}
