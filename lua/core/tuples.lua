-- Reads colours, pairs and rectangles, in every form that scripts write them, as plain numbers.
local ffi = require("ffi")

local tuples = {}

---What reading such a property of a C component gives: its numbers, and where they came from.
---lua/core/tuple_view.lua gives it its behaviour.
tuples.View = ffi.typeof([[struct {
  double _1, _2, _3, _4, _serial;
  uint32_t _block, _size, _property;
}]])

---@class TupleType
---@field size integer
---@field fields table<string, integer> other names for the indices
---@field expected string

---@type table<string, TupleType>
tuples.types = {
  color = {
    size = 4,
    fields = { r = 1, g = 2, b = 3, a = 4 },
    expected = 'a colour: {r, g, b, a} from 0 to 1, or "#rrggbb[aa]"',
  },
  pair = { size = 2, fields = { x = 1, y = 2 }, expected = "two numbers: {x, y}" },
  rect = {
    size = 4,
    fields = { x = 1, y = 2, w = 3, h = 4, width = 3, height = 4 },
    expected = "a rectangle: {x, y, width, height}, with no negative size",
  },
}

local HEX_CACHE_SIZE = 1024
local hex_colors, hex_count = {}, 0

---@param text string
---@return number[]?
local function parse_hex(text)
  if not text:find("^#%x+$") or (#text ~= 7 and #text ~= 9) then
    return nil
  end
  local color = { 1, 1, 1, 1 }
  for channel = 1, (#text - 1) / 2 do
    color[channel] = tonumber(text:sub(2 * channel, 2 * channel + 1), 16) / 255
  end
  if hex_count == HEX_CACHE_SIZE then
    hex_colors, hex_count = {}, 0
  end
  hex_colors[text], hex_count = color, hex_count + 1
  return color
end

---@param value any
---@return boolean
local function is_finite(value)
  return type(value) == "number" and value - value == 0
end
tuples.is_finite = is_finite

---@param value any
---@param size integer
---@param first string
---@param second string
---@param third string?
---@param fourth string?
---@return any, any, any, any
local function read_fields(value, size, first, second, third, fourth)
  if type(value) == "table" then
    if rawget(value, 1) == nil then
      return rawget(value, first), rawget(value, second), rawget(value, third), rawget(value, fourth)
    elseif #value <= size then
      return rawget(value, 1), rawget(value, 2), rawget(value, 3), rawget(value, 4)
    end
  elseif ffi.istype(tuples.View, value) and value._size == size then
    return value._1, value._2, value._3, value._4
  end
  return nil, nil, nil, nil
end

-- Each reader returns the numbers, or nil if the value is not of its type.

---@param value any a colour, or its red
---@param g any
---@param b any
---@param a any
---@return number?, number?, number?, number?
function tuples.color(value, g, b, a)
  local r = value
  if type(value) ~= "number" then
    value = type(value) == "string" and (hex_colors[value] or parse_hex(value)) or value
    r, g, b, a = read_fields(value, 4, "r", "g", "b", "a")
  end
  if is_finite(r) and is_finite(g) and is_finite(b) and (a == nil or is_finite(a)) then
    return r, g, b, a or 1
  end
end

---@param value any
---@return number?, number?, number?, number?
function tuples.pair(value)
  local x, y = read_fields(value, 2, "x", "y")
  if is_finite(x) and is_finite(y) then
    return x, y, 0, 0
  end
end

---@param value any
---@return number?, number?, number?, number?
function tuples.rect(value)
  local x, y, width, height = read_fields(value, 4, "x", "y", "w", "h")
  if x and width == nil then
    x, y, width, height = read_fields(value, 4, "x", "y", "width", "height")
  end
  if is_finite(x) and is_finite(y) and is_finite(width) and is_finite(height) then
    if width >= 0 and height >= 0 then
      return x, y, width, height
    end
  end
end

return tuples
