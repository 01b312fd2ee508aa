-- conf: { width = 320, height = 160, background = "#203040", filter = "nearest" }
-- Top row: plain, turned, flipped both ways, tinted, half clear, and with another pivot.
-- Bottom row: regions, one that overhangs, layers against spawn order, and a turned hierarchy.
local ARROW, QUARTERS = "fixtures/arrow.png", "fixtures/quarters.png"

function component.init(component, block)
  local function add(x, y, sprite, scale, rotation)
    return block:spawn {
      transform = { x = x, y = y, scale_x = scale, scale_y = scale, rotation = rotation },
      sprite = sprite,
    }
  end
  add(24, 32, { image = ARROW })
  add(64, 32, { image = ARROW }, 1, math.pi / 2)
  add(104, 32, { image = ARROW, flip_x = true })
  add(144, 32, { image = ARROW, flip_y = true })
  add(184, 32, { image = ARROW, color = "#00ff00" })
  add(224, 32, { image = ARROW, color = { 1, 1, 1, 0.5 } })
  add(264, 32, { image = ARROW, pivot = { 0, 0 } })

  add(24, 110, { image = QUARTERS, region = { 4, 0, 4, 8 } }, 4)
  add(64, 110, { image = QUARTERS, region = { 4, 4, 8, 8 } }, 4)
  add(110, 100, { image = QUARTERS, layer = 1 }, 4)
  add(124, 114, { image = ARROW })
  add(138, 128, { image = QUARTERS }, 4)
  add(220, 100, { image = ARROW }, 1.5, 0.5):spawn {
    transform = { x = 32, rotation = 1, scale_y = 0.5 },
    sprite = { image = ARROW, color = "#80c0ff" },
  }
end
