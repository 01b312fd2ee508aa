-- conf: { width = 360, height = 200, background = "#203040" }
-- Each join, smooth above and rough below; then widths from a quarter pixel up, and points.
function component.draw()
  for row, style in ipairs { "smooth", "rough" } do
    for column, join in ipairs { "miter", "bevel", "none" } do
      cs.draw.push("all")
      cs.draw.translate(column * 120 - 110, row * 70 - 55)
      cs.draw.set_color(1, 0.7, 0.3, 0.7)
      cs.draw.set_line_style(style)
      cs.draw.set_line_join(join)
      cs.draw.set_line_width(10)
      cs.draw.line(0, 45, 20, 5, 20, 5, 45, 40, 70, 40, 70, 10, 95, 5)
      cs.draw.pop()
    end
  end
  for i = 1, 8 do
    cs.draw.set_line_width(i * i / 8)
    cs.draw.line(i * 20, 155, i * 20 + 14, 190)
  end
  cs.draw.set_line_width(1)
  cs.draw.line(200, 160, 240, 160)
  cs.draw.rectangle("line", 200, 170, 40, 20)
  cs.draw.set_point_size(4)
  cs.draw.scale(10)
  cs.draw.points { 27, 16, 29, 17, 31, 18 }
end
