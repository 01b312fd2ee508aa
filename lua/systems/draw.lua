local native = require("core.native")
local spans = require("core.spans")

---@param draw_string function
---@param subject string
---@return function
local function accept_spans(draw_string, subject)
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

---@param draw table
return function(draw)
  draw.text = accept_spans(draw.text, "cs.draw.text")
  draw.text_wrapped = accept_spans(draw.text_wrapped, "cs.draw.text_wrapped")
end
