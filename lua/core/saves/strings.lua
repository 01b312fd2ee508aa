-- Numbers and strings as a save spells them.
local ffi = require("ffi")
local host = require("host")

local strings = {}

local DIGITS = ffi.new("char[17]", "0123456789abcdef")

---The shortest text that reads back as the same number, in any locale.
---@param value number
---@return string
function strings.number(value)
  if value - value ~= 0 then
    return ('{"$number": "%s"}'):format(value ~= value and "nan" or value > 0 and "inf" or "-inf")
  elseif value == 0 then
    return 1 / value > 0 and "0" or "-0.0"
  end
  local text = ("%.15g"):format(value)
  if tonumber(text) ~= value then
    text = ("%.16g"):format(value)
  end
  return tonumber(text) == value and text or ("%.17g"):format(value)
end

---@param text string
---@return string? json nil unless it is valid UTF-8
function strings.quote(text)
  return (host.json_encode(text))
end

---@param bytes string
---@return string
local function to_hex(bytes)
  local source, hex = ffi.cast("const uint8_t *", bytes), ffi.new("char[?]", 2 * #bytes)
  for index = 0, #bytes - 1 do
    hex[2 * index], hex[2 * index + 1] = DIGITS[bit.rshift(source[index], 4)], DIGITS[bit.band(source[index], 15)]
  end
  return ffi.string(hex, 2 * #bytes)
end

---@param bytes string
---@return string json for any bytes: a string, or else an object that holds them as hex
function strings.value(bytes)
  return strings.quote(bytes) or ('{"$bytes": "' .. to_hex(bytes) .. '"}')
end

---@param hex any
---@return string? bytes
function strings.from_hex(hex)
  if type(hex) ~= "string" or #hex % 2 ~= 0 or hex:match("^%x*()") <= #hex then
    return nil
  end
  local source, bytes = ffi.cast("const uint8_t *", hex), ffi.new("uint8_t[?]", #hex / 2)
  for index = 0, #hex / 2 - 1 do
    local high, low = source[2 * index], source[2 * index + 1]
    -- Letters have bit 6 set, and their low bits count from 1.
    bytes[index] = (bit.band(high, 15) + 9 * bit.rshift(high, 6)) * 16 + bit.band(low, 15) + 9 * bit.rshift(low, 6)
  end
  return ffi.string(bytes, #hex / 2)
end

return strings
