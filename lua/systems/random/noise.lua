-- Smooth noise. C has all but the first dimension.
local bit = require("bit")
local ffi = require("ffi")
local native = require("core.native")
local types = require("core.types")

local type, tonumber, floor, bxor, rshift, cast = type, tonumber, math.floor, bit.bxor, bit.rshift, ffi.cast
local noise_2d, noise_3d, noise_4d = native.noise_2d, native.noise_3d, native.noise_4d

local NOISE_LIMIT = ffi.C.NOISE_LIMIT --[[@as integer]]
local COORDINATE = { subject = "cs.random.noise: a coordinate", type = "number", min = -NOISE_LIMIT, max = NOISE_LIMIT }

local Signed = ffi.typeof("int64_t")

---@param whole integer
---@return number slope from -1 to 1
local function slope_at(whole)
  local word = (cast(Signed, whole) + 0x7f4a7c15) * 0x9e3779b97f4a7c15ULL
  return tonumber(cast(Signed, bxor(word, rshift(word, 29)) * 0xbf58476d1ce4e5b9ULL)) * 2 ^ -63
end

---So little work that a call to C would double it.
---@param x number
---@return number
local function noise_1d(x)
  local whole = floor(x)
  local part = x - whole
  local left, right = slope_at(whole) * part, slope_at(whole + 1) * (part - 1)
  return 0.5 + left + (right - left) * (part * part * (3 - 2 * part))
end

---@param value any
---@return number
local function coordinate(value)
  if type(value) == "number" and math.abs(value) <= NOISE_LIMIT then
    return value
  end
  return types.check(COORDINATE, value)
end

---Smooth noise from 0 to 1, in one to four dimensions.
---@api cs.random.noise
---@param x number
---@param y number?
---@param z number?
---@param w number?
---@return number
local function noise(x, y, z, w)
  if w ~= nil then
    return noise_4d(coordinate(x), coordinate(y), coordinate(z), coordinate(w))
  elseif z ~= nil then
    return noise_3d(coordinate(x), coordinate(y), coordinate(z))
  elseif y ~= nil then
    return noise_2d(coordinate(x), coordinate(y))
  end
  return noise_1d(coordinate(x))
end

return noise
