-- Font files in each form, and damaged.
local bmfont = require("bmfont")
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local TEXT = t.fixture("tiny.fnt")
local to_binary, to_xml = bmfont.to_binary, bmfont.to_xml

local function game(font)
  return {
    ["main.lua"] = [[function component.draw_screen()
      cs.draw.set_font("fonts/font.fnt")
      cs.draw.text("QUILT BOX\nAZ", 1, 1)
    end]],
    ["conf.lua"] = "return { width = 48, height = 20 }",
    ["fonts/font.fnt"] = font,
    ["fonts/tiny_0.png"] = t.fixture("tiny_0.png"),
    ["fonts/tiny_1.png"] = t.fixture("tiny_1.png"),
  }
end

t.test("every form of a BMFont draws the same", function()
  local expected = pictures.screenshot(game(TEXT))
  t.equal({ expected:color(2, 10), expected:color(1, 10), expected:color(5, 10) }, { "#ffff40", "#000000", "#ffffff" })
  for _, form in ipairs {
    to_xml(TEXT),
    to_binary(TEXT),
    "\xef\xbb\xbf" .. TEXT:gsub("\n", " \r\n"),
    (TEXT:gsub(" x=", ' letter=""" charset=\tx='):gsub('"(tiny_..png)"', "..\\fonts\\%1")),
  } do
    t.equal(pictures.screenshot(game(form)):count_differences(expected, 0), 0)
  end
end)

t.test("a packed BMFont takes each glyph from its channel", function()
  local packed = TEXT:gsub("packed=0", "packed=1")
  t.equal(pictures.screenshot(game((packed:gsub("chnl=15", "chnl=4")))):color(2, 10), "#ffffff")
  t.equal(pictures.screenshot(game((packed:gsub("chnl=15", "chnl=1")))):color(2, 10), "#404040")
end)

t.test("a mistake in a BMFont is named", function()
  for _, case in ipairs {
    { TEXT:gsub("id=65 x=0", "id=65 x=left"), "line 7: x must be a number" },
    { TEXT:gsub("id=65 x=0", "id=65 x=-1"), "line 7: x must be from 0" },
    { TEXT:gsub("id=65 x=0", "id=65 x=99"), "character 65 lies outside its page" },
    { TEXT:gsub("page=1", "page=2"), "page 2, which has no file" },
    { TEXT:gsub("tiny_1", "gone"), "fonts/gone.png" },
    { to_xml(TEXT):sub(1, 300), "line 8" },
    { to_binary(TEXT):sub(1, -2), "cut short" },
  } do
    t.fails(t.play(game(case[1])), "fonts/font.fnt", case[2])
  end
end)

t.sample_test("every BMFont loads, and the three forms of one agree", function()
  local folder = t.folder { ["main.lua"] = [[function component.draw_screen()
    for _, path in ipairs(cg.args) do
      local font = cs.font.load(path)
      cs.draw.set_font(font)
      cs.draw.text("ABCD FJ")
      assert(font:has_glyphs("ABCD") or font:has_glyphs("FJ"), path)
      if path:find("test-font", 1, true) then
        print(font.size, font.height, font.ascent, font:get_width("FJ"))
      end
    end
  end]] }
  shell.must(shell.join { "ln", "-s", t.samples .. "/bmfont", folder .. "/bmfont" })
  local paths = shell.lines("cd " .. shell.quote(folder) .. " && ls bmfont/*/*.fnt")
  t.equal(t.succeeds(t.play(folder, 1, "--", unpack(paths))), ("32\t16\t12\t34\n"):rep(3))
end)
