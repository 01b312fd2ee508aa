-- Tells of an asset that would not load, across the top of the window, while the game goes on.
local drawing = require("core.drawing")
local ffi = require("ffi")
local native = require("core.native")
local plain_text = require("core.plain_text")

local notice = {}

local BACKGROUND, INK = ffi.new("Color", 0.45, 0.08, 0.1, 0.92), ffi.new("Color", 1, 1, 1, 1)
local MARGIN, LONGEST_TEXT = 8, 600
local SECONDS = 10

---@param text string
local function draw(text)
  local width = plain_text.begin()
  native.draw_set_color(BACKGROUND)
  native.draw_rectangle("DRAW_MODE_FILL", 0, 0, width, plain_text.height(text, width - 2 * MARGIN) + 2 * MARGIN, 0, 0)
  plain_text.write(text, INK, MARGIN, MARGIN, width - 2 * MARGIN)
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
