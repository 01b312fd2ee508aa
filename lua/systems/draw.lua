local game = require("core.game")
local native = require("core.native")
local spans = require("core.spans")
local types = require("core.types")

local BACKGROUND = { subject = "cs.draw.set_background: color", type = "color" }

---A UTF-8 string, a number, or a list of colours and strings.
---@api
---@alias Text string|number|(string|number|ColorValue)[]

---@param draw_string function
---@param subject string
---@return function
local function accept_spans(draw_string, subject)
  ---@api cs.draw.text.text Text
  ---@api cs.draw.text_wrapped.text Text
  return function(text, ...)
    if type(text) ~= "table" then
      return draw_string(text, ...)
    end
    -- A wrong argument must raise now, or the colours would be left for the next text.
    draw_string("", ...)
    local plain, records = spans.read(text, subject)
    native.draw_use_spans(records)
    draw_string(plain, ...)
  end
end

---@api cs.draw # Draws at once: in `draw` and `draw_screen`, or on a canvas.
---@param draw table
return function(draw)
  draw.text = accept_spans(draw.text, "cs.draw.text")
  draw.text_wrapped = accept_spans(draw.text_wrapped, "cs.draw.text_wrapped")

  ---Sets the colour behind everything, from the next frame on. Works at any time.
  ---@param r number|ColorValue
  ---@param g number?
  ---@param b number?
  function draw.set_background(r, g, b)
    game.set_background(types.check(BACKGROUND, type(r) == "number" and { r, g, b } or r))
  end
end
