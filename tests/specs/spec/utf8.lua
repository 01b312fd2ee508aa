local t = require("lib.spec")
local utf8 = require("utf8")

local TEXT = "aé日😀"

t.test("characters are counted, listed and made", function()
  t.equal({ utf8.len(TEXT), utf8.len(TEXT, 4), utf8.len(""), utf8.len(TEXT, 1, 2) }, { 4, 2, 0, 2 })
  t.equal({ utf8.codepoint(TEXT, 1, -1) }, { 97, 0xe9, 0x65e5, 0x1f600 })
  t.equal({ utf8.char(97, 0xe9, 0x65e5, 0x1f600), utf8.char() }, { TEXT, "" })
  local found = {}
  for place, code in utf8.codes(TEXT) do
    found[#found + 1] = place .. ":" .. code
  end
  t.equal(found, { "1:97", "2:233", "4:26085", "7:128512" })
  t.equal(select(2, (TEXT .. "\0"):gsub(utf8.charpattern, "")), 5)
  for _, code in ipairs { 0, 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x10ffff } do
    t.equal(utf8.codepoint(utf8.char(code)), code)
  end
end)

t.test("offset finds a character's first byte", function()
  t.equal({ utf8.offset(TEXT, 3), utf8.offset(TEXT, 5), utf8.offset(TEXT, -1) }, { 4, 11, 7 })
  t.equal(utf8.offset(TEXT, 0, 6), 4)
  t.equal({ utf8.offset(TEXT, 6), utf8.offset(TEXT, -5), (utf8.offset("", -1)) }, {})
  t.raises(function() utf8.offset(TEXT, 1, 3) end, "inside a character")
  t.raises(function() utf8.offset(TEXT, 1.5, 1) end, "must be a whole number")
end)

t.test("invalid text is reported by its place", function()
  for _, bad in ipairs { "\128", "\195", "\192\128", "\244\144\128\128", "\255" } do
    t.equal({ utf8.len("a" .. bad) }, { nil, 2 })
    t.raises(function() utf8.codepoint("a" .. bad, 2) end, "invalid UTF-8 at byte 2")
  end
  t.raises(function() utf8.len(TEXT, 12) end, "outside the text")
end)
