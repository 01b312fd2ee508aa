-- The engine's own text over the whole window, such as an error's. It needs nothing of the game's.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")

local plain_text = {}

local FONT_SIZE = 14

local size = ffi.new("double[2]")

---Call it in the overlay, before the others.
---@return number width the window's
function plain_text.begin()
  native.draw_set_font(errors.check(native.font_load(nil, FONT_SIZE, "FONT_FILTER_LINEAR")))
  local viewport = native.window_viewport()
  return viewport.drawable_width / viewport.density
end

---@param text string
---@param width number at which it wraps
---@return number
function plain_text.height(text, width)
  native.font_measure(native.draw_get_font(), text, #text, width, size, size + 1)
  return size[1]
end

---@param text string
---@param color any a C Color
---@param x number
---@param y number
---@param width number
---@return number bottom
function plain_text.write(text, color, x, y, width)
  native.draw_set_color(color)
  native.draw_text_wrapped(text, #text, x, y, width, "TEXT_ALIGN_LEFT", 0, 1, 1, 0, 0, 0, 0)
  return y + plain_text.height(text, width)
end

return plain_text
