-- Generators are SplitMix64, written in Lua so that a compiled loop keeps the state in a register.
local bit = require("bit")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local ffi = require("ffi")
local native = require("core.native")
local suggest = require("core.suggest")
local types = require("core.types")

local type, tonumber, floor, bxor, rshift, cast = type, tonumber, math.floor, bit.bxor, bit.rshift, ffi.cast

-- Whole numbers up to here, and their differences, are exact.
local WHOLE_LIMIT = 2 ^ 52 - 1

local BOUND = { subject = "generator:random: a bound", type = "integer", min = -WHOLE_LIMIT, max = WHOLE_LIMIT }
local RANGE_END = { subject = "generator:between: a bound", type = "number" }
local DEVIATION = { subject = "generator:normal: deviation", type = "number" }
local MEAN = { subject = "generator:normal: mean", type = "number" }
local PROBABILITY = { subject = "generator:chance: probability", type = "number" }
local PICKED = { subject = "generator:pick: list", type = "table" }
local SHUFFLED = { subject = "generator:shuffle: list", type = "table" }
local SEED = { subject = "a generator's seed, if not a string,", type = "number" }

local Generator, Signed = ffi.typeof("struct { uint64_t counter; }"), ffi.typeof("int64_t")

---@api Generator in methods # A sequence of random numbers that depends only on its seed.
---@class Generator
---@field counter any
local methods = {}

---@param generator any
---@return Generator
local function checked(generator)
  if not ffi.istype(Generator, generator) then
    errors.raise("a generator's functions are methods: call them with a colon")
  end
  return generator
end

---@param generator Generator
---@return any word 64 random bits
local function next_word(generator)
  local word = generator.counter + 0x9e3779b97f4a7c15ULL
  generator.counter = word
  word = bxor(word, rshift(word, 30)) * 0xbf58476d1ce4e5b9ULL
  word = bxor(word, rshift(word, 27)) * 0x94d049bb133111ebULL
  return bxor(word, rshift(word, 31))
end

---@param generator Generator
---@return number fraction from 0 to just under 1
local function fraction(generator)
  return tonumber(cast(Signed, rshift(next_word(generator), 11))) * 2 ^ -53
end

---@param generator Generator
---@param count integer
---@return integer whole from 0 to just under `count`
local function below(generator, count)
  return (floor(fraction(generator) * count))
end

---Like math.random: a fraction below 1, a whole number from 1 to `low`, or one from `low` to `high`.
---@param low integer?
---@param high integer?
---@return number
function methods:random(low, high)
  if high == nil then
    if low == nil then
      return fraction(checked(self))
    end
    low, high = 1, low
  end
  if not (type(low) == "number" and type(high) == "number" and low % 1 == 0 and high % 1 == 0
    and -WHOLE_LIMIT <= low and low <= high and high <= WHOLE_LIMIT) then
    errors.raise("generator:random: there is no number from %d to %d",
      types.check(BOUND, low), types.check(BOUND, high))
  end
  return low + below(checked(self), high - low + 1)
end

---Any number in a range.
---@param low number
---@param high number
---@return number
function methods:between(low, high)
  local part = fraction(checked(self))
  return types.check(RANGE_END, low) + (types.check(RANGE_END, high) - low) * part
end

---A normally distributed number; by default the deviation is 1 and the mean 0.
---@param deviation number?
---@param mean number?
---@return number
function methods:normal(deviation, mean)
  local value = native.normal_quantile(fraction(checked(self)))
  return types.check(MEAN, mean or 0) + types.check(DEVIATION, deviation or 1) * value
end

---True this often.
---@param probability number from 0 to 1
---@return boolean
function methods:chance(probability)
  return fraction(checked(self)) < types.check(PROBABILITY, probability)
end

---One of a list's items; nil if it has none.
---@param list any[]
---@return any
function methods:pick(list)
  checked(self)
  return list[#types.check(PICKED, list) > 0 and 1 + below(self, #list) or 1]
end

---Shuffles a list in place.
---@param list any[]
---@return any[] list
function methods:shuffle(list)
  checked(self)
  for index = #types.check(SHUFFLED, list), 2, -1 do
    local other = 1 + below(self, index)
    list[index], list[other] = list[other], list[index]
  end
  return list
end

---Starts a sequence anew. A number is the same seed as its text, so a player can type one in.
---@param seed number|string
function methods:set_seed(seed)
  local text = type(seed) == "string" and seed or ("%.17g"):format(types.check(SEED, seed) + 0)
  checked(self).counter = 0
  for index = 1, #text do
    self.counter = self.counter + text:byte(index)
    self.counter = next_word(self)
  end
end

---How far the sequence has got.
---@return string state 16 hexadecimal digits
function methods:get_state()
  return bit.tohex(checked(self).counter)
end

---Goes back to what `get_state` gave.
---@param state string
function methods:set_state(state)
  checked(self)
  if type(state) ~= "string" or #state ~= 16 or state:find("%X") then
    errors.raise("generator:set_state: %s did not come from get_state", errors.show(state))
  end
  self.counter = 0x100000000ULL * tonumber(state:sub(1, 8), 16) + tonumber(state:sub(9), 16)
end

---Another generator that goes on from the same place.
---@return Generator
function methods:clone()
  return Generator(checked(self)) --[[@as Generator]]
end

ffi.metatype(Generator, {
  __index = setmetatable(methods, {
    __index = function(_, name)
      errors.raise("a generator has no '%s'%s", name, suggest.hint(name, methods))
    end,
  }),
  __tostring = function()
    return "generator"
  end,
})

extensions.add_codec {
  tag = "generator",
  has_identity = true,
  encode = function(value)
    return ffi.istype(Generator, value) and value:get_state() or nil
  end,
  decode = function(payload)
    local generator = Generator() --[[@as Generator]]
    generator:set_state(payload)
    return generator
  end,
}

---Makes a generator. Without a seed, it takes one from math.random.
---@api cs.random.new
---@param seed number|string|nil
---@return Generator
local function new(seed)
  local generator = Generator() --[[@as Generator]]
  generator:set_seed(seed == nil and math.random() or seed --[[@as number]])
  return generator
end

return new
