-- The title's swarm: rings of bugs, each turning at its own pace.
function component.init(component, block)
  for radius = 430, 760, 22 do
    local ring = block:spawn {}
    cs.tween.to(ring.transform, radius / 20 + math.random() * 10, { rotation = 2 * math.pi }, "linear",
      { repeats = math.huge })
    for _ = 1, radius / 7 do
      local place = cg.vec2(radius + math.random(-12, 12), 0):rotated(math.random() * 2 * math.pi)
      ring:spawn {
        transform = { x = place.x, y = place.y, rotation = place:angle() + math.pi / 2 },
        sprite = { image = "images/mite.png", blend = "add", color = { 1.6 - radius / 700, 0.25, radius / 760 } },
      }
    end
  end
end
