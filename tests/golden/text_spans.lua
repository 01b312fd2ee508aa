-- conf: { width = 240, height = 150, background = "#203040" }
-- Spans across wrapped lines and under the pen's colour; turned, stretched, mirrored and sheared text.
local SPANS = { "Take the ", "#ffd040", "golden key", { 1, 1, 1 }, " to door ", { 0, 1, 0, 0.5 }, 42 }

function component.draw_screen()
  cs.draw.text_wrapped(SPANS, 4, 4, 100, "center")
  cs.draw.set_color(0.4, 1, 1)
  cs.draw.text_wrapped(SPANS, 124, 4, 100, "right")
  cs.draw.set_color(1, 1, 1)
  cs.draw.text("turned", 50, 70, 0.4, 2, 2, 20, 7)
  cs.draw.text("sheared", 120, 50, 0, 2, 2, 0, 0, -0.3)
  cs.draw.text("wide", 4, 110, 0, 3, 1)
  cs.draw.text("mirror", 200, 100, 0, -2, 2)
  cs.draw.text("upwards", 215, 140, -math.pi / 2)
end
