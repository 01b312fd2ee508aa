-- The types of properties, parameters and settings: what each accepts, and what to say otherwise.
local assets = require("core.assets")
local color = require("core.color")
local errors = require("core.errors")
local ffi = require("ffi")
local lists = require("core.lists")
local suggest = require("core.suggest")
local tables = require("core.tables")
local tuples = require("core.tuples")
local vectors = require("core.vectors")
local world = require("core.world")

local types = {}

---What a value must be.
---@class Spec
---@field type string
---@field subject string what messages call it
---@field name string?
---@field default any
---@field doc string?
---@field optional boolean? it may be nil
---@field allows_infinity boolean?
---@field min number?
---@field max number?
---@field choices string[]?
---@field getter string? the names of a property's accessors
---@field setter string?
---@field [string] any

---@class Type
---@field expected string
---@field test string? source that is true for a $value that needs no converting
---@field convert fun(value: any, spec: Spec): any, string? the value to keep; or nil, and perhaps why

---@param name string
---@return Type
local function lua_type(name)
  return {
    expected = "a " .. name,
    test = ("type($value) == %q"):format(name),
    convert = function(value)
      if type(value) == name then
        return value
      end
    end,
  }
end

---@param value any
---@param spec Spec
---@return number?
local function to_number(value, spec)
  local is_number = tuples.is_finite(value) or (spec.allows_infinity and type(value) == "number")
  if is_number and value >= (spec.min or value) and value <= (spec.max or value) then
    return value
  end
end

---@param name string
---@return Type
local function tuple_type(name)
  local size = tuples.types[name].size
  return {
    expected = tuples.types[name].expected,
    convert = function(value)
      local a, b, c, d = tuples[name](value)
      local numbers = a and (size == 2 and { a, b } or { a, b, c, d })
      return numbers and name == "color" and setmetatable(numbers, color.metatable) or numbers
    end,
  }
end

---@type table<string, Type>
local by_name = {
  boolean = lua_type("boolean"),
  string = lua_type("string"),
  table = lua_type("table"),
  ["function"] = lua_type("function"),
  color = tuple_type("color"),
  pair = tuple_type("pair"),
  rect = tuple_type("rect"),
  vec2 = { expected = "a vec2 or {x, y}", convert = vectors.vec2.read },
  vec3 = { expected = "a vec3 or {x, y, z}", convert = vectors.vec3.read },
  number = {
    expected = "a finite number",
    test = 'type($value) == "number" and $value - $value == 0',
    convert = to_number,
  },
  integer = {
    expected = "a whole number",
    test = 'type($value) == "number" and $value % 1 == 0',
    convert = function(value, spec)
      return to_number(value, spec) and value % 1 == 0 and value or nil
    end,
  },
  choice = {
    expected = "one of",
    convert = function(value, spec)
      for _, choice in ipairs(spec.choices) do
        if value == choice then
          return value
        end
      end
    end,
  },
  block = {
    expected = "a block",
    convert = function(value)
      return world.is_block(value) and value or nil
    end,
  },
  any = {
    expected = "any value",
    convert = function(value)
      return value
    end,
  },
}
types.by_name = by_name

for name, list_type in pairs(lists.types) do
  by_name[name] = list_type --[[@as Type]]
end

for name, class in pairs(assets.classes) do
  if name == class.name then
    by_name[name] = {
      expected = (name:find("^[aeiou]") and "an " or "a ") .. name,
      convert = function(value)
        if type(value) == "string" then
          local pointer, message = assets.open(class, value)
          return pointer and assets.handle(class, pointer), message
        end
        return ffi.istype(class.pointer_type, value) and value or nil
      end,
    }
  end
end

---@param spec Spec
---@return string
local function describe(spec)
  local text = by_name[spec.type].expected
  text = spec.allows_infinity and text:gsub("finite ", "") or text
  if spec.choices then
    return ('%s "%s"'):format(text, table.concat(spec.choices, '", "'))
  elseif spec.min and spec.max then
    return ("%s from %.14g to %.14g"):format(text, spec.min, spec.max)
  elseif spec.min or spec.max then
    return ("%s of at %s %.14g"):format(text, spec.min and "least" or "most", spec.min or spec.max)
  end
  return text
end

---Raises the error for a value that a spec does not accept.
---@param spec Spec
---@param value any
---@param id integer? the block concerned
---@param reason string? what is wrong, if not the type
function types.reject(spec, value, id, reason)
  if reason then
    errors.raise("%s: %s%s", spec.subject, reason, world.mention(id))
  end
  local hint = spec.choices and suggest.hint(value, tables.indices(spec.choices)) or ""
  errors.raise("%s must be %s, not %s%s%s", spec.subject, describe(spec), errors.show(value),
    world.mention(id), hint)
end

---The value to keep for one that a script gave. Raises an error if the spec does not accept it.
---@param spec Spec
---@param value any
---@param id integer? the block concerned
---@return any
function types.check(spec, value, id)
  if type(value) == "nil" and spec.optional then
    return nil
  end
  local converted, reason = by_name[spec.type].convert(value, spec)
  if type(converted) == "nil" then
    types.reject(spec, value, id, reason)
  end
  return converted
end

---Checks a table of options or the like, whose fields may each be left out.
---@param specs table<string, Spec>
---@param given table
---@param complaint string for a key that has no spec, such as "a theme has no field"
---@return table checked a new table
function types.check_fields(specs, given, complaint)
  local checked = {}
  for key, value in tables.sorted_pairs(given) do
    local spec = specs[key] or errors.raise("%s %s%s", complaint, errors.show(key), suggest.hint(key, specs))
    checked[key] = types.check(spec, value)
  end
  return checked
end

---Adds source that does `types.check` to a variable, without a call for the usual values.
---@param code Code
---@param spec Spec
---@param fields { value: string, spec: string, id: string } source for each
function types.add_check(code, spec, fields)
  local test = by_name[spec.type].test or "false"
  test = test .. (spec.min and (" and $value >= %.17g"):format(spec.min) or "")
  test = test .. (spec.max and (" and $value <= %.17g"):format(spec.max) or "")
  code:use { check = types.check }
  code:add("if not (" .. test .. ") then $value = check($spec, $value, $id) end", fields)
end

return types
