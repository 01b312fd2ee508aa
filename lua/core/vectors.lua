-- cg.vec2 and cg.vec3: plain tables with operators. Operators and methods return new vectors.
-- Results are in brackets to avoid tail calls. LuaJIT compiles only so many in a trace, and in time gives up on a
-- function that ends in one to a built-in, along with all its callers.
local errors = require("core.errors")
local suggest = require("core.suggest")
local tuples = require("core.tuples")

---@api Vector in methods vec2.methods # What `cg.vec2` and `cg.vec3` make. Operators and methods give new vectors.
---@api Vector.x number # The first axis.
---@api Vector.y number # The second.
---@api Vector.z number # The third, which only a vec3 has.
---@class Vector
---@field x number
---@field y number
---@field z number?
---@operator add(Vector|number): Vector
---@operator sub(Vector|number): Vector
---@operator mul(Vector|number): Vector
---@operator div(Vector|number): Vector
---@operator unm: Vector
---@field [string] any

---@class VectorType
---@field name string
---@field metatable table
---@field methods table<string, function>
---@field new fun(x: any, y: number?, z: number?): Vector
---@field read fun(value: any): Vector? a new vector from a vector, {x = , y = } or a list
---@field combine fun(operation: function, a: Vector, b: Vector): Vector axis by axis
---@field square fun(vector: Vector): number its length, squared

local is_finite = tuples.is_finite

---@alias Arithmetic fun(a: number, b: number): number
---@type table<string, Arithmetic>
local OPERATIONS = {
  __add = function(a, b) return a + b end,
  __sub = function(a, b) return a - b end,
  __mul = function(a, b) return a * b end,
  __div = function(a, b) return a / b end,
}

---@param class VectorType
---@param value any
---@return Vector
local function check(class, value)
  return getmetatable(value) == class.metatable and value
    or errors.raise("expected a %s, not %s; its methods are called with a colon", class.name, errors.show(value))
end

---@param value any
---@param subject string
---@return number
local function check_number(value, subject)
  return type(value) == "number" and value or errors.raise("%s must be a number, not %s", subject, errors.show(value))
end

---Adds what does not depend on the number of axes.
---@param class VectorType
local function complete(class)
  local name, metatable, methods = class.name, class.metatable, class.methods

  ---A number stands for that number on every axis.
  ---@param value any
  ---@return Vector
  local function operand(value)
    if getmetatable(value) == metatable then
      return value
    elseif type(value) == "number" then
      return (class.new(value, value, value))
    end
    return errors.raise("a %s can't be combined with %s", name, errors.show(value))
  end

  for event, operation in pairs(OPERATIONS) do
    metatable[event] = function(a, b)
      return (class.combine(operation, operand(a), operand(b)))
    end
  end

  function metatable.__unm(vector)
    return 0 - vector
  end

  function metatable.__eq(a, b)
    return a.x == b.x and a.y == b.y and rawget(a, "z") == rawget(b, "z")
  end

  function metatable.__tostring(vector)
    return ("%s(%s)"):format(name, table.concat({ vector:unpack() }, ", "))
  end

  function metatable.__newindex(_, key)
    errors.raise("a %s has no field %s%s", name, errors.show(key), suggest.hint(key, methods))
  end

  metatable.__index = setmetatable(methods, { __index = metatable.__newindex })

  ---How long it is.
  ---@param vector Vector
  ---@return number
  function methods.length(vector)
    return (math.sqrt(class.square(getmetatable(vector) == metatable and vector or check(class, vector))))
  end

  ---How far it is from another.
  ---@param a Vector
  ---@param b Vector
  ---@return number
  function methods.distance(a, b)
    return (methods.length(check(class, a) - operand(b)))
  end

  ---The same direction with a length of 1; zero stays zero.
  ---@param vector Vector
  ---@return Vector
  function methods.normalized(vector)
    local length = methods.length(vector)
    return vector / (length > 0 and length or 1)
  end

  ---A point between it, at 0, and another, at 1.
  ---@param a Vector
  ---@param b Vector
  ---@param amount number
  ---@return Vector
  function methods.lerp(a, b, amount)
    return check(class, a) * (1 - check_number(amount, "lerp: amount")) + operand(b) * amount
  end

  ---An equal vector.
  ---@param vector Vector
  ---@return Vector
  function methods.copy(vector)
    return check(class, vector) * 1
  end
end

---@param class VectorType
---@param value any
---@return Vector
local function copy_or_reject(class, value)
  return class.read(value) or errors.raise("cg.%s: expected numbers or a vector, not %s", class.name,
    errors.show(value))
end

local vec2 = { name = "vec2", metatable = {}, methods = {} }
local vec3 = { name = "vec3", metatable = {}, methods = {} }

---Makes a vector of two axes, from numbers or from a table of them.
---@api cg.vec2 fun(x: number|table|nil, y: number?): Vector
function vec2.new(x, y)
  x, y = x or 0, y or 0
  if type(x) ~= "number" or type(y) ~= "number" then
    return copy_or_reject(vec2, type(x) == "number" and y or x)
  end
  return (setmetatable({ x = x, y = y }, vec2.metatable))
end

function vec2.read(value)
  local x, y = tuples.pair(value)
  return x and vec2.new(x, y)
end

function vec2.combine(operation, a, b)
  return (setmetatable({ x = operation(a.x, b.x), y = operation(a.y, b.y) }, vec2.metatable))
end

---@param vector Vector
---@return number
function vec2.square(vector)
  return vector.x * vector.x + vector.y * vector.y
end

---Its numbers.
---@param vector Vector
---@return number ...
function vec2.methods.unpack(vector)
  return check(vec2, vector).x, vector.y
end

---The dot product.
---@param a Vector
---@param b Vector
---@return number
function vec2.methods.dot(a, b)
  return check(vec2, a).x * check(vec2, b).x + a.y * b.y
end

---The cross product: a number for a vec2, and a vector for a vec3.
---@param a Vector
---@param b Vector
---@return any
function vec2.methods.cross(a, b)
  return check(vec2, a).x * check(vec2, b).y - a.y * b.x
end

---A vec2's direction, in radians.
---@param vector Vector
---@return number
function vec2.methods.angle(vector)
  return (math.atan2(check(vec2, vector).y, vector.x))
end

---A vec2 turned clockwise.
---@param vector Vector
---@param radians number
---@return Vector
function vec2.methods.rotated(vector, radians)
  vector, radians = check(vec2, vector), check_number(radians, "rotated: radians")
  local sine, cosine = math.sin(radians), math.cos(radians)
  return (vec2.new(vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine))
end

---Makes a vector of three axes, from numbers or from a table of them.
---@api cg.vec3 fun(x: number|table|nil, y: number?, z: number?): Vector
function vec3.new(x, y, z)
  x, y, z = x or 0, y or 0, z or 0
  if type(x) ~= "number" or type(y) ~= "number" or type(z) ~= "number" then
    return copy_or_reject(vec3, type(x) ~= "number" and x or type(y) ~= "number" and y or z)
  end
  return (setmetatable({ x = x, y = y, z = z }, vec3.metatable))
end

function vec3.read(value)
  if type(value) == "table" then
    local x = rawget(value, "x") or rawget(value, 1)
    local y = rawget(value, "y") or rawget(value, 2)
    local z = rawget(value, "z") or rawget(value, 3)
    return is_finite(x) and is_finite(y) and is_finite(z) and vec3.new(x, y, z) or nil
  end
end

function vec3.combine(operation, a, b)
  local x, y, z = operation(a.x, b.x), operation(a.y, b.y), operation(a.z, b.z)
  return (setmetatable({ x = x, y = y, z = z }, vec3.metatable))
end

function vec3.square(vector)
  return vector.x * vector.x + vector.y * vector.y + vector.z * vector.z
end

function vec3.methods.unpack(vector)
  return check(vec3, vector).x, vector.y, vector.z
end

function vec3.methods.dot(a, b)
  return check(vec3, a).x * check(vec3, b).x + a.y * b.y + a.z * b.z
end

function vec3.methods.cross(a, b)
  a, b = check(vec3, a), check(vec3, b)
  return (vec3.new(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x))
end

complete(vec2)
complete(vec3)

return { vec2 = vec2, vec3 = vec3 }
