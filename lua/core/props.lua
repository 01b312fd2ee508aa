-- A script's `component.props`: from its declarations to specs, and the copying of their values.
local assets = require("core.assets")
local errors = require("core.errors")
local kinds = require("core.kinds")
local objects = require("core.objects")
local tables = require("core.tables")
local types = require("core.types")
local world = require("core.world")

local props = {}

local NESTING_LIMIT = 200

local LongForm = {}

---The type of a property.
---@api
---@alias PropType string

---What `cg.prop` takes.
---@api
---@class Prop
---@field type PropType? By default, that of the default.
---@field default any Without one, the property may be nil.
---@field doc string? A line about it.
---@field min number? The least that a number may be.
---@field max number? The most that it may be.
---@field choices string[]? The strings that it may be.

---@type table<string, Spec>
local LONG_FORM_FIELDS = {
  type = { subject = "cg.prop: type", type = "choice", choices = tables.sorted_keys(types.by_name) },
  default = { subject = "cg.prop: default", type = "any" },
  doc = { subject = "cg.prop: doc", type = "string" },
  min = { subject = "cg.prop: min", type = "number" },
  max = { subject = "cg.prop: max", type = "number" },
  choices = { subject = "cg.prop: choices", type = "table" },
}

local VALUE_TYPES = objects.VALUE_TYPES

---@param value any
---@return string
local function type_of(value)
  local class = assets.class_of(value)
  local name = class and class.name or VALUE_TYPES[getmetatable(value)] or world.is_block(value) and "block"
    or type(value)
  return types.by_name[name] and name or "any"
end

---Declares a property of `component.props` in full.
---@api cg.prop
---@param declaration Prop
---@return any
function props.long_form(declaration)
  types.check({ subject = "cg.prop: its argument", type = "table" }, declaration)
  local spec = types.check_fields(LONG_FORM_FIELDS, declaration, "cg.prop has no field")
  spec.type = spec.type or spec.choices and "choice" or type_of(spec.default)
  if (spec.type == "choice") ~= (spec.choices ~= nil) then
    errors.raise('cg.prop: the type "choice" and the field choices go together')
  elseif (spec.min or spec.max) and spec.type ~= "number" and spec.type ~= "integer" then
    errors.raise("cg.prop: only numbers have a min and a max")
  end
  for _, choice in ipairs(spec.choices or {}) do
    types.check({ subject = "cg.prop: each choice", type = "string" }, choice)
  end
  return setmetatable(spec, LongForm)
end

---@param value any
---@param copies table<table, table>
---@param depth integer
---@param copies_objects boolean
---@return any
local function copy(value, copies, depth, copies_objects)
  if type(value) ~= "table" or copies[value] then
    return copies[value] or value
  end
  local metatable = debug.getmetatable(value)
  if objects.is_in_world(value) or (metatable and not VALUE_TYPES[metatable] and not copies_objects) then
    return value
  elseif depth > NESTING_LIMIT then
    errors.raise("a property's tables are nested past the limit of %d levels", NESTING_LIMIT)
  end
  local result = {}
  copies[value] = result
  for key, item in next, value do
    result[key] = copy(item, copies, depth + 1, copies_objects)
  end
  return setmetatable(result, metatable)
end

---A default is copied whole, but for the blocks and components in it.
---@param value any
---@return any
function props.copy_default(value)
  return copy(value, {}, 1, true)
end

---A definition's plain tables, vectors and colours are copied. Other objects are passed on.
---@param value any
---@return any
function props.copy_given(value)
  return copy(value, {}, 1, false)
end

---@param kind_name string
---@param declarations table
---@return Spec[]
function props.read(kind_name, declarations)
  local specs = {}
  for name, declared in tables.sorted_pairs(declarations) do
    if type(name) ~= "string" or name == "block" then
      errors.raise("%s can't be the name of a property", errors.show(name))
    end
    local spec = { type = type_of(declared), default = declared }
    for key, value in pairs(getmetatable(declared) == LongForm and declared or {}) do
      spec[key] = value
      spec.default = declared.default
    end
    spec.optional = type(spec.default) == "nil"
    kinds.name_property(kind_name, name, spec)
    -- Scripts use math.huge for "no limit".
    spec.allows_infinity = true
    spec.default = types.check(spec, spec.default)
    specs[#specs + 1] = spec
  end
  return specs
end

return props
