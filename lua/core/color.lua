-- cg.color: a list {r, g, b, a} that also answers to .r, .g, .b and .a.
local errors = require("core.errors")
local suggest = require("core.suggest")
local tuples = require("core.tuples")

local color = {}

local CHANNELS = tuples.types.color.fields

---A colour in any form: `{r, g, b, a}` from 0 to 1, or `"#rrggbb[aa]"`.
---@api
---@alias ColorValue Color|number[]|string

---@api Color in methods # A list of red, green, blue and alpha, each from 0 to 1.
---@api Color.r number # Red.
---@api Color.g number # Green.
---@api Color.b number # Blue.
---@api Color.a number # Alpha.
---@class Color
---@field [integer] number
local methods = {}

local metatable = {}
color.metatable = metatable

---Makes a colour from its channels, or from one in any form.
---@api cg.color
---@param r number|ColorValue
---@param g number?
---@param b number?
---@param a number?
---@return Color
function color.new(r, g, b, a)
  local red, green, blue, alpha = tuples.color(r, g, b, a)
  if not red then
    errors.raise("cg.color: expected %s", tuples.types.color.expected)
  end
  return (setmetatable({ red, green, blue, alpha }, metatable))
end

---@param value any
---@return Color
local function check(value)
  return getmetatable(value) == metatable and value
    or errors.raise("expected a colour, not %s; its methods are called with a colon", errors.show(value))
end

---Its four numbers.
---@return number r
---@return number g
---@return number b
---@return number a
function methods:unpack()
  return check(self)[1], self[2], self[3], self[4]
end

---A colour between this one and another.
---@param other ColorValue
---@param amount number 0 gives this colour, 1 the other
---@return Color
function methods:lerp(other, amount)
  local mixed = color.new(other)
  if type(amount) ~= "number" then
    errors.raise("lerp: amount must be a number, not %s", errors.show(amount))
  end
  for channel = 1, 4 do
    mixed[channel] = check(self)[channel] * (1 - amount) + mixed[channel] * amount
  end
  return mixed
end

---The same colour with another alpha.
---@param alpha number
---@return Color
function methods:with_alpha(alpha)
  return color.new(check(self)[1], self[2], self[3], alpha)
end

---As "#rrggbb", or "#rrggbbaa" unless it is opaque.
---@return string
function methods:to_hex()
  local text = "#"
  for channel = 1, check(self)[4] < 1 and 4 or 3 do
    text = text .. ("%02x"):format(math.floor(math.min(math.max(self[channel], 0), 1) * 255 + 0.5))
  end
  return text
end

---@param key any
---@return integer
local function channel_of(key)
  return CHANNELS[key] or errors.raise("a colour has no field %s%s", errors.show(key),
    suggest.hint(key, methods))
end

function metatable.__index(self, key)
  if type(key) ~= "number" then
    return methods[key] or self[channel_of(key)]
  end
end

function metatable.__newindex(self, key, value)
  rawset(self, channel_of(key), value)
end

function metatable.__eq(a, b)
  return a[1] == b[1] and a[2] == b[2] and a[3] == b[3] and a[4] == b[4]
end

function metatable.__tostring(self)
  return ("color(%s, %s, %s, %s)"):format(self:unpack())
end

return color
