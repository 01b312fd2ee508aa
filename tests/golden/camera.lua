-- conf: { width = 240, height = 160, background = "#203040" }
-- A zoomed and turned camera far from the origin, over text in the world and on the screen.
local FAR = 1e9

function component.init(component, block)
  block.transform:set_position(FAR, -FAR)
  for x = -3, 3 do
    block:spawn { transform = { x = x * 24 }, sprite = { image = "fixtures/quarters.png", layer = -1 } }
  end
  block:spawn { transform = { y = -20 }, sprite = { image = "fixtures/arrow.png" } }
  block:spawn { transform = { rotation = 0.25 }, camera = { zoom = 2 } }
end

function component.draw()
  cs.draw.set_color("#80ff80")
  cs.draw.text("world", -16, 8)
end

function component.draw_screen()
  cs.draw.text("screen: Größe Ж €\nsecond line", 4, 4)
end
