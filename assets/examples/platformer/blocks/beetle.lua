return {
  enemy = true, walker = true,
  collider = { sensor = true, group = "enemy", hits = "fox" },
  sprite = { pivot = { 0.5, 10 / 16 }, layer = 1 }, animation = { sheet = "beetle" },
}
