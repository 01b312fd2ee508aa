local function side(sign)
  return {
    transform = { x = 78 * sign, rotation = 0.17 * sign },
    collider = { shape = "capsule", width = 12, height = 92 },
  }
end

return {
  basket = true,
  collider = { width = 140, height = 12, offset_y = -6 },
  side(-1),
  side(1),
  { name = "bed", transform = { y = -20 }, collider = { width = 120, height = 12, sensor = true } },
  { name = "look", sprite = { image = "images/basket.png", layer = 5 } },
}
