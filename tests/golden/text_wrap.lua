-- conf: { width = 300, height = 190, background = "#203040" }
-- Each alignment, then a wider line height, a tab, an overlong word and invalid UTF-8.
local TEXT = "AVATAR is a long-forgotten way to accommodate lines.\n  The end"

function component.draw_screen()
  for index, align in ipairs { "left", "center", "right", "justify" } do
    cs.draw.text_wrapped(TEXT, 6 + (index - 1) % 2 * 150, index <= 2 and 4 or 68, 132, align)
  end
  local font = cs.font.load(nil, 13)
  font.line_height = 1.5
  cs.draw.set_font(font)
  cs.draw.text("a\tb \255 Größe\r\nЖ €", 6, 136)
  cs.draw.text_wrapped("Antidisestablishmentarianism", 156, 136, 110)
end
