local assets = require("core.assets")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local spans = require("core.spans")
local types = require("core.types")

local FALLBACK_LIMIT = ffi.C.FONT_FALLBACK_LIMIT

local WRAP_FONT = { subject = "cs.font.get_wrap: font", type = "font" }
local WRAP_TEXT = { subject = "cs.font.get_wrap: text", type = "string" }
local WRAP_LIMIT = { subject = "cs.font.get_wrap: limit", type = "number", allows_infinity = true }
local FALLBACK_OWNER = { subject = "cs.font.set_fallbacks: font", type = "font" }
local FALLBACK = { subject = "cs.font.set_fallbacks: a fallback", type = "font" }

local Line = ffi.typeof("TextLine")

---Breaks text into the lines that fit a width.
---@api cs.font.get_wrap
---@param font Font|string
---@param text Text
---@param limit number
---@return number width of the longest line
---@return string[] lines
local function get_wrap(font, text, limit)
  text = spans.plain(text, "cs.font.get_wrap")
  local plain = types.check(WRAP_TEXT, type(text) == "number" and tostring(text) or text)
  font, limit = types.check(WRAP_FONT, font), types.check(WRAP_LIMIT, limit)
  ---@type any
  local line = Line()
  local width, lines = 0, {}
  while native.lines_next(font, plain, #plain, limit, line) do
    width = math.max(width, line.width)
    lines[#lines + 1] = plain:sub(tonumber(line.start) + 1, tonumber(line.stop))
  end
  return width, lines
end

---Sets the fonts, tried in order, that lend the characters which this one lacks.
---@api cs.font.set_fallbacks
---@param font Font|string
---@param ... Font|string
local function set_fallbacks(font, ...)
  local count = select("#", ...)
  if count > FALLBACK_LIMIT then
    errors.raise("cs.font.set_fallbacks: a font may have %d fallbacks, not %d", FALLBACK_LIMIT, count)
  end
  local fallbacks = { ... }
  for index = 1, count do
    fallbacks[index] = types.check(FALLBACK, fallbacks[index])
  end
  local pointers = ffi.new("Font *[?]", count, fallbacks)
  errors.check(native.fonts_set_fallbacks(types.check(FALLBACK_OWNER, font), pointers, count), "cs.font.set_fallbacks")
end

---@param system table
return function(system)
  local added = { get_wrap = get_wrap, set_fallbacks = set_fallbacks }
  ---@api cs.font.get_width.text Text
  ---@api cs.font.measure.text Text
  ---@api cs.font.has_glyphs.text Text
  for _, name in ipairs { "get_width", "measure", "has_glyphs" } do
    local measure_string, subject = system[name], "cs.font." .. name
    added[name] = function(font, text, limit)
      return measure_string(font, spans.plain(text, subject), limit)
    end
  end
  for name, method in pairs(added) do
    system[name], assets.classes.font.methods[name] = method, method
  end
end
