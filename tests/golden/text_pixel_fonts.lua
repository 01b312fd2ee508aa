-- conf: { width = 240, height = 170, background = "#203040", filter = "nearest" }
-- A TTF, an OTF and a BMFont of a coloured and a grey page, at fractional places; then fallbacks.
function component.draw_screen()
  for index, name in ipairs { "example.ttf", "tiny.otf", "tiny.fnt" } do
    cs.draw.set_font(cs.font.load("fixtures/" .. name, 8))
    cs.draw.text_wrapped("QUILT BOX é", 4.3, index * 26 - 22.4, 57, "center", 0, 4)
  end
  local pixels, smooth = cs.font.load("fixtures/tiny.fnt", 24), cs.font.load(nil, 20)
  pixels:set_fallbacks(smooth)
  smooth:set_fallbacks(pixels, cs.font.load("fixtures/tiny.otf", 24))
  cs.draw.set_font(pixels)
  cs.draw.text("MIXED with 日", 4, 96)
  cs.draw.set_font(smooth)
  cs.draw.text("Sun: 日, moon: 月", 4, 130)
end
