-- Tells of an asset that would not load, across the top of the window, while the game goes on.
local drawing = require("core.drawing")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")

local notice = {}

local BACKGROUND, INK = ffi.new("Color", 0.45, 0.08, 0.1, 0.92), ffi.new("Color", 1, 1, 1, 1)
local MARGIN, FONT_SIZE, LONGEST_TEXT = 8, 14, 600
local SECONDS = 10

---@param text string
local function draw(text)
  local viewport = native.window_viewport()
  local width, size = viewport.drawable_width / viewport.density, ffi.new("double[2]")
  local font = errors.check(native.font_load(nil, FONT_SIZE, "FONT_FILTER_LINEAR"))
  native.font_measure(font, text, #text, width - 2 * MARGIN, size, size + 1)
  native.draw_set_color(BACKGROUND)
  native.draw_rectangle("DRAW_MODE_FILL", 0, 0, width, size[1] + 2 * MARGIN, 0, 0)
  native.draw_set_color(INK)
  native.draw_set_font(font)
  native.draw_text_wrapped(text, #text, MARGIN, MARGIN, width - 2 * MARGIN, "TEXT_ALIGN_LEFT", 0, 1, 1, 0, 0, 0, 0)
end

---@param message string? nil takes the last one away
function notice.show(message)
  local deadline = native.clock_now() + SECONDS
  drawing.notice = message and function()
    draw(message:sub(1, LONGEST_TEXT))
    if native.clock_now() > deadline then
      drawing.notice = nil
    end
  end
end

return notice
