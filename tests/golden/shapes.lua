-- conf: { width = 500, height = 240, background = "#203040" }
-- Filled above and outlined below, half clear so that any overlap shows.
local COMB = { 0, 50, 0, 0, 12, 0, 12, 35, 22, 35, 22, 0, 34, 0, 34, 35, 40, 20, 50, 0, 50, 50, 25, 42 }

function component.draw()
  for row, mode in ipairs { "fill", "line" } do
    cs.draw.origin()
    cs.draw.translate(0, row * 120 - 112)
    cs.draw.set_color(1, 0.7, 0.3, 0.7)
    cs.draw.set_line_width(4)
    cs.draw.rectangle(mode, 10, 0, 50, 40)
    cs.draw.rectangle(mode, 120, 40, -50, -40, 10)
    cs.draw.rectangle(mode, 130, 0, 60, 40, 30, 8)
    cs.draw.circle(mode, 220, 20, 20)
    cs.draw.circle(mode, 270, 20, 20, 6)
    cs.draw.circle("line", 440, 50, 50)
    cs.draw.ellipse(mode, 340, 20, 40, 14)
    cs.draw.set_color(0.4, 0.8, 1, 0.7)
    cs.draw.arc(mode, 35, 78, 25, 0.6, 5.6)
    cs.draw.arc(mode, "closed", 95, 78, 25, 0, -2.5)
    cs.draw.arc(mode, "open", 155, 78, 25, 1, 5)
    cs.draw.polygon(mode, 195, 100, 215, 55, 240, 100)
    cs.draw.translate(255, 53)
    cs.draw.polygon(mode, COMB)
    cs.draw.translate(95, 25)
    cs.draw.rotate(0.4)
    cs.draw.shear(0.4, 0)
    cs.draw.scale(2, 1)
    cs.draw.rectangle(mode, -12, -14, 24, 28, 6)
  end
end
