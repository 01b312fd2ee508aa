-- Coloured text as scripts write it: { color, string, color, string, ... }.
local errors = require("core.errors")
local ffi = require("ffi")
local tuples = require("core.tuples")

local spans = {}

local Spans = ffi.typeof("TextSpan[?]")

local capacity, parts = 0, {}

---@type any
local records

---The text without its colours, and TextSpans that last until the next call.
---@param list any[]
---@param subject string
---@return string
---@return any
function spans.read(list, subject)
  if #list > capacity then
    capacity = 2 * #list
    records = Spans(capacity)
  end
  local count, length = 0, 0
  ---@type number?, number?, number?, number?
  local r, g, b, a = 1, 1, 1, 1
  local follows_color = false
  for index = 1, #list do
    local item = list[index]
    -- Right after a colour, or last, even "#ff0000" is text.
    local may_be_color = type(item) ~= "string" or (not follows_color and index < #list)
    local red, green, blue, alpha
    if may_be_color then
      red, green, blue, alpha = tuples.color(item)
    end
    follows_color = red ~= nil
    if red then
      r, g, b, a = red, green, blue, alpha
    elseif type(item) == "string" or type(item) == "number" then
      local part, record = tostring(item), records[count]
      count, length = count + 1, length + #part
      parts[count], record.stop = part, length
      record.color.r, record.color.g, record.color.b, record.color.a = r, g, b, a
    else
      errors.raise("%s: item %d of the text must be a string or %s, not %s", subject, index,
        tuples.types.color.expected, errors.show(item))
    end
  end
  return table.concat(parts, "", 1, count), records
end

---The text without its colours, if it has any.
---@param text any
---@param subject string
---@return any
function spans.plain(text, subject)
  if type(text) == "table" then
    return (spans.read(text, subject))
  end
  return text
end

return spans
