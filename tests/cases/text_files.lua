-- Font files in each form, and damaged.
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local TEXT = t.fixture("tiny.fnt")

local function to_xml(text)
  return '<?xml version="1.0"?>\n<font>\n' .. text:gsub("=([%d-]+)", '="%1"'):gsub("([^\n]+)", "<%1/>") .. "</font>"
end

-- Little-endian numbers, of as many bytes each as the digits of `sizes` say.
local function pack(sizes, numbers)
  local bytes = {}
  for index, number in ipairs(numbers) do
    for byte = 0, tonumber(sizes:sub(index, index)) - 1 do
      bytes[#bytes + 1] = string.char(math.floor(number / 256 ^ byte) % 256)
    end
  end
  return table.concat(bytes)
end

local function to_binary(text)
  local function records(tag, sizes)
    local bytes = ""
    for line in text:gmatch("\n" .. tag .. " ([^\n]*)") do
      local numbers = {}
      for number in line:gmatch("=([%d-]+)") do
        numbers[#numbers + 1] = tonumber(number)
      end
      bytes = bytes .. pack(sizes, numbers)
    end
    return bytes
  end
  local bytes = "BMF\3"
  for kind, block in ipairs { pack("2", { -8 }) .. ("\0"):rep(13), records("common", "222221") .. "\0\0\0\0",
    "tiny_0.png\0tiny_1.png\0", records("char", "4222222211"), records("kerning", "442") } do
    bytes = bytes .. pack("14", { kind, #block }) .. block
  end
  return bytes
end

local function game(font, main)
  return {
    ["main.lua"] = main or [[function component.draw_screen()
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

t.test("truncated and damaged fonts work or raise an error that names them", function()
  local files, count = game(TEXT, [[function component.draw_screen()
    local failures = 0
    for number = 1, tonumber(cg.args[1]) do
      local ok, message = pcall(function()
        cs.draw.set_font(cs.font.load("fonts/" .. number, nil, number % 3 == 0 and "nearest" or "linear"))
        cs.draw.text_wrapped("QUILT AV KO BC RJ 日é", 0, 0, 40, "justify")
      end)
      assert(ok or message:find("fonts/" .. number, 1, true), message)
      failures = failures + (ok and 0 or 1)
    end
    assert(failures > 50 and failures < cg.args[1] - 50)
  end]]), 0
  math.randomseed(1)
  for _, bytes in ipairs { TEXT, to_xml(TEXT), to_binary(TEXT), t.fixture("example.ttf"), t.fixture("tiny.otf") } do
    for round = 1, 60 do
      local place = math.random(#bytes)
      local rest = round % 4 == 0 and "" or string.char(math.random(0, 255), 255) .. bytes:sub(place + 2)
      count = count + 1
      files["fonts/" .. count] = bytes:sub(1, place - 1) .. rest
    end
  end
  t.succeeds(t.play(files, 1, "--", count))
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
