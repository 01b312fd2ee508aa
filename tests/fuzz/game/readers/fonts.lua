local bmfont = require("bmfont")
local shell = require("shell")

local fonts = {}

local TEXT = "QUILT AV To KO BC RJ\t日é"

fonts.seeds = { "tiny.fnt", "xml.fnt", "binary.fnt", "example.ttf", "tiny.otf" }

function fonts.prepare()
  shell.write("xml.fnt", bmfont.to_xml(shell.read("tiny.fnt")))
  shell.write("binary.fnt", bmfont.to_binary(shell.read("tiny.fnt")))
end

-- FreeType reads the rest of an OpenType file.
function fonts.aim(bytes)
  local function number(text)
    return tonumber(("%02x%02x%02x%02x"):format(text:byte(1, 4)), 16)
  end
  local offset, size = bytes:match("GPOS....(....)(....)")
  if offset then
    return number(offset) + 1, number(offset) + number(size) + 1
  end
end

function fonts.load(path)
  return cs.font.load(path, math.random(2) == 1 and 20 or nil, math.random(3) == 1 and "nearest" or "linear")
end

function fonts.play(font)
  font:get_wrap(TEXT, 30)
  components.main:draw_next(function()
    cs.draw.set_font(font)
    cs.draw.text_wrapped(TEXT, 0, 0, 40, "justify")
  end)
end

return fonts
