return {
  prefab = "mite", spitter = true,
  bug = { health = 30, points = 250, gem_chance = 1, sparks = 80 },
  chaser = { speed = 70 },
  collider = { radius = 18 },
  sprite = { image = "images/spitter.png" },
}
