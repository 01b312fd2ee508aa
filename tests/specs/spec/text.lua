-- The tiny fonts have capitals only, each half the size wide, and bring L and T an eighth closer.
local t = require("lib.spec")

local function tiny()
  return cs.font.load("fixtures/tiny.fnt")
end

local function wrap(text, characters)
  return (select(2, tiny():get_wrap(text, 4 * characters)))
end

t.test("the same arguments give the same font", function()
  local font = cs.font.load("fixtures/example.ttf", 12)
  assert(font == cs.font.load("./fixtures/example.ttf", nil, "linear"))
  assert(font ~= cs.font.load("fixtures/example.ttf", 12.5))
  assert(font ~= cs.font.load("fixtures/example.ttf", 12, "nearest"))
  assert(cs.font.load() == cs.draw.get_font())
  t.equal({ font.size, font.filter, tiny().size }, { 12, "linear", 8 })
end)

t.test("every kind of font has metrics, and scales with its size", function()
  for _, name in ipairs { "example.ttf", "tiny.otf", "tiny.fnt" } do
    local font = cs.font.load("fixtures/" .. name, 32)
    t.equal({ font.height, font.ascent, font.descent, font:get_width("HI") }, { 32, 24, -8, 32 })
  end
end)

t.test("kerning comes from a kern table, GPOS or a BMFont", function()
  t.equal(cs.font.load("fixtures/example.ttf", 16):get_width("LT"), 14)
  t.equal(tiny():get_width("LT TL"), 19)
  -- At this size a pixel is one of the font's units.
  local font = cs.font.load("fixtures/tiny.otf", 1024)
  local expected = { LT = -128 - 16, BC = -32, AV = -64, HZ = -64, AY = 0, RJ = -48, RV = 0, KO = 24, MM = 0, TL = 0 }
  for pair, amount in pairs(expected) do
    t.equal({ pair, font:get_kerning(pair:sub(1, 1), pair:sub(2)) }, { pair, amount })
  end
end)

t.test("measuring counts lines, tabs and trailing spaces", function()
  local font = tiny()
  t.equal({ font:measure("") }, { 0, 8 })
  t.equal({ font:measure("\n") }, { 0, 16 })
  t.equal({ font:measure("AB \r\nC") }, { 12, 16 })
  t.equal({ font:measure("AB CD EF", 20) }, { 20, 16 })
  t.equal(font:get_width("\tA"), 20)
  t.equal(font:get_width("\u{feff}A\0\u{200d}B"), 8)
  t.equal(font:get_width(123), 12)
end)

t.test("lines break at spaces and dashes, and inside words that are too long", function()
  t.equal({ tiny():get_wrap("AB CD   EF", 20) }, { 20, { "AB CD", "EF" } })
  t.equal(wrap("", 5), { "" })
  t.equal(wrap("A\r\n\nB\n", 5), { "A", "", "B", "" })
  t.equal(wrap("ABCDE     \nF", 5), { "ABCDE", "F" })
  t.equal(wrap("  ABCDEFG H", 5), { "  ABC", "DEFG", "H" })
  t.equal(wrap("AB-CDEF", 5), { "AB-", "CDEF" })
  t.equal(wrap("AB -CDE", 5), { "AB", "-CDE" })
  t.equal(wrap("A B\u{a0}CD", 5), { "A", "B\u{a0}CD" })
  t.equal(wrap("AB\u{200b}CDEF", 5), { "AB\u{200b}", "CDEF" })
  t.equal(wrap("AéB", -1), { "A", "é", "B" })
  t.equal(wrap("A B", math.huge), { "A B" })
end)

t.test("Chinese and Japanese break between characters, but not before a stop", function()
  t.equal(wrap("A 日本語日本", 4), { "A 日本", "語日本" })
  t.equal(wrap("日本語。日「本」", 3), { "日本", "語。日", "「本」" })
end)

t.test("text fits the width that it was measured at", function()
  for _, font in ipairs { cs.font.load(nil, 13.7), cs.font.load("fixtures/tiny.fnt", 9.1) } do
    local text = "AVATAR To Wally, LT"
    t.equal({ font:get_wrap(text, font:get_width(text)) }, { font:get_width(text), { text } })
  end
end)

t.test("invalid UTF-8 is U+FFFD, even in a font without it", function()
  assert(tiny():get_width("\255") ~= tiny():get_width("é"))
  t.equal(tiny():get_width("A\255B\xe2\x82"), tiny():get_width("A\u{fffd}B\u{fffd}"))
end)

t.test("fallbacks lend missing characters, in order and at their own size", function()
  local font = cs.font.load(nil, 21)
  local width = font:get_width("A")
  assert(font:has_glyphs("Größe\n") and not font:has_glyphs("A日"))
  font:set_fallbacks(tiny(), cs.font.load("fixtures/tiny.otf", 16), cs.font.load("fixtures/example.ttf", 32))
  assert(font:has_glyphs("A日"))
  t.equal(font:get_width("A日"), width + 12)
  font:set_fallbacks()
  assert(not font:has_glyphs("日"))
end)

t.test("line height spaces the lines", function()
  local font = cs.font.load("fixtures/tiny.fnt", 16)
  font.line_height = 1.5
  t.equal({ font.line_height, font.height, font:measure("A\nB\nC") }, { 1.5, 16, 8, 64 })
end)

t.test("spans measure as their text", function()
  t.equal(tiny():get_width { { 1, 0, 0 }, "L", "#00ff00", "T", 7 }, 11)
  t.equal(wrap({ "#ff0000", "#00ff00", " A", "#0000ff" }, 99), { "#00ff00 A#0000ff" })
  t.equal(wrap({}, 1), { "" })
end)

t.test("mistakes are errors", function()
  t.raises(function() cs.font.load("none.ttf") end, "none.ttf")
  t.raises(function() cs.font.load("fixtures/white.png") end, "fixtures/white.png", "not a TTF, OTF or BMFont")
  t.raises(function() cs.font.load(nil, 0) end, "from 1 to 1024")
  t.raises(function() cs.font.load(nil, 0 / 0) end, "size")
  t.raises(function() tiny().line_height = -1 end, "from 0 to 1000")
  t.raises(function() tiny():set_fallbacks(tiny(), nil) end, "a fallback must be a font")
  t.raises(function() tiny():get_wrap("A") end, "limit")
  t.raises(function() tiny():get_width { "A", true } end, "item 2")
  t.raises(function() cs.draw.text { "A" } end, "only works inside draw")
  t.in_draw(function()
    t.raises(function() cs.draw.text(nil) end, "cs.draw.text: text")
    t.raises(function() cs.draw.text_wrapped("A", 0, 0, 9, "centre") end, "center")
  end)
end)

t.test("extreme numbers draw without harm", function()
  t.in_draw(function()
    for _, font in ipairs { tiny(), cs.font.load(nil, 1), cs.font.load(nil, 1024) } do
      cs.draw.set_font(font)
      for _, n in ipairs { 0, -1, 1e-300, 1e-9, 1e9, 1e150, 1e308, -1e308 } do
        cs.draw.text("A\n", n, n, n, n, n, n, n, n, n)
        cs.draw.text("A", 900, 900, 0, n, 1)
        cs.draw.text_wrapped("A B C", 900, 900, n, "right")
      end
    end
    t.equal(cs.draw.get_font().size, 1024)
  end)
end)

t.test("drawing a string allocates nothing", function()
  t.in_draw(function()
    collectgarbage("stop")
    local before = collectgarbage("count")
    for _ = 1, 20000 do
      cs.draw.text(" ", 1, 2)
    end
    local grown = collectgarbage("count") - before
    collectgarbage("restart")
    assert(grown < 50, grown)
  end)
end)
