return {
  prefab = "mite",
  bug = { health = 2, points = 30, gem_chance = 0.4 },
  chaser = { speed = 230, turn = 1.2, weave = 0.4 },
  sprite = { image = "images/wasp.png" },
}
