-- Text on the screen at any scale, and the memory behind it.
local pictures = require("pictures")
local t = require("cases")

local function game(main, conf)
  return {
    ["main.lua"] = main,
    ["conf.lua"] = "return " .. (conf or "{ width = 240, height = 120 }"),
    ["tiny.ttf"] = t.fixture("example.ttf"),
  }
end

local function draw(source, conf)
  return (pictures.screenshot(game("function component.draw_screen()\n" .. source .. "\nend", conf)))
end

local function colors_of(picture)
  local seen, colors = {}, {}
  for place = 0, picture.width * picture.height - 1 do
    local color = picture:color(place % picture.width, math.floor(place / picture.width))
    colors[#colors + 1], seen[color] = not seen[color] and color or nil, true
  end
  table.sort(colors)
  return colors
end

t.test("zoomed text is as sharp as a font of that size", function()
  local zoomed = pictures.screenshot(game [[
    function component.init(component, block) block:spawn { camera = { zoom = 4 } } end
    function component.draw() cs.draw.text("R", 0.05, -7) end]])
  local large = draw [[
    cs.draw.set_font(cs.font.load(nil, 48))
    cs.draw.text("R", 120, 32 + 4 * cs.font.load().ascent - cs.draw.get_font().ascent)]]
  assert(#colors_of(large) > 10)
  t.equal(zoomed:count_differences(large, 1), 0)
end)

t.test("text looks the same at a fractional place", function()
  t.equal(draw('cs.draw.text("Will it blur?", 10.4, 9.6)'):count_differences(
    draw('cs.draw.text("Will it blur?", 10, 10)'), 1), 0)
end)

t.test("a pixel font has no shades at any scale", function()
  local picture = draw([[
    cs.draw.set_font(cs.font.load("tiny.ttf", 8))
    for scale = 1, 4, 0.75 do cs.draw.text("CRISP", 3.5, scale * 20.3, 0, scale) end]],
    "{ width = 240, height = 120, filter = 'nearest' }")
  t.equal(colors_of(picture), { "#000000", "#ffffff" })
end)

t.test("a failed call leaves no colours for the next text", function()
  t.equal(colors_of(draw [[
    cs.draw.set_font(cs.font.load("tiny.ttf", 8, "nearest"))
    assert(not pcall(cs.draw.text, { "#ff0000", "A" }, "x"))
    cs.draw.text("ABC")]]), { "#000000", "#ffffff" })
end)

t.test("glyphs stay within a budget, and queued ones survive being dropped", function()
  local label = 'cs.draw.text("Still here", 10, 10)\n'
  local flooded = draw(label .. [[
    local before = cs.debug.stats().native_bytes
    for scale = 1, 40, 0.1 do
      cs.draw.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1000, 0, 0, scale)
    end
    local grown = cs.debug.stats().native_bytes - before
    assert(grown > 16 * 2 ^ 20 and grown < 36 * 2 ^ 20, grown)]])
  t.equal(flooded:count_differences(draw(label), 0), 0)
end)

t.test("a pixel font whose size is animated stops taking memory", function()
  t.succeeds(t.play(game([[
    local kept, halfway = cs.font.load(nil, 12, "nearest"), nil
    function component.draw_screen()
      local step, bytes = cs.timing.step_count, cs.debug.stats().native_bytes
      halfway = step == 9 and bytes or halfway
      assert(step < 16 or bytes - halfway < 4e6, step == 16 and bytes - halfway)
      for part = 1, 1000 do
        cs.draw.set_font(cs.font.load(nil, 4 + (step * 1000 + part) / 64, "nearest"))
        cs.draw.text(" ")
      end
      cs.draw.set_font(kept)
      cs.draw.text("A")
      collectgarbage()
    end]], "{ width = 16, height = 16 }"), 16))
end)

t.test("unused fonts are freed, and come back with their settings", function()
  t.succeeds(t.play(game([[
    local before
    local function use_fonts()
      for size = 100, 140 do
        local font = cs.font.load("tiny.ttf", size)
        cs.draw.set_font(font)
        cs.draw.text("ABCDEFGH")
      end
      local font = cs.font.load(nil, 20)
      font.line_height = 2
      font:set_fallbacks(cs.font.load("tiny.ttf", 16))
    end
    function component.draw_screen()
      local step, bytes = cs.timing.step_count, cs.debug.stats().native_bytes
      if step == 2 then
        before = bytes
        use_fonts()
      elseif step == 3 then
        assert(bytes > before + 2e6)
        collectgarbage()
      elseif step == 620 then
        assert(bytes < before + 2e4, bytes - before)
        local font = cs.font.load(nil, 20)
        assert(font.line_height == 2 and font:get_width("日") == 12)
      end
    end]], "{ width = 16, height = 16 }"), 621))
end)
