-- The engine's types and values, in LuaCATS's words.
local assets = require("core.assets")
local native = require("core.native")

local notation = {}

local TYPES = {
  block = "Block", color = "ColorValue", colors = "ColorValue[]", numbers = "number[]", strings = "string|string[]",
  pair = "number[]|Vector", rect = "number[]", vec2 = "Vector", vec3 = "Vector",
}

---@param name string of a kind, an asset or a widget
---@return string
function notation.class_name(name)
  return (name:gsub("^%l", string.upper))
end

---@param choices string[]
---@return string
function notation.union(choices)
  local quoted = {}
  for index, choice in ipairs(choices) do
    quoted[index] = notation.literal(choice)
  end
  return table.concat(quoted, "|")
end

---@param value any a string, a number, a boolean or a list of those
---@return string
function notation.literal(value)
  if type(value) == "string" then
    return value:find('"') and ("'%s'"):format(value) or ("%q"):format(value)
  elseif type(value) ~= "table" then
    return type(value) == "number" and (value % 1 == 0 and "%.10g" or "%.7g"):format(value) or tostring(value)
  end
  local items = {}
  for index, item in ipairs(value) do
    items[index] = notation.literal(item)
  end
  return "{" .. table.concat(items, ", ") .. "}"
end

---@param value_type string
---@return string
function notation.optional(value_type)
  if value_type == "any" or value_type:find("%?$") or value_type:find("|nil$") then
    return value_type
  end
  return value_type .. (value_type:find("|") and "|nil" or "?")
end

---What a script may give for a spec.
---@param spec Spec|table
---@return string
function notation.type_of(spec)
  local class = assets.classes[spec.type]
  local value_type = spec.choices and notation.union(spec.choices) or TYPES[spec.type] or spec.type
  if class then
    local takes_path = native.asset_type_loads_paths(class.native_type)
    value_type = notation.class_name(class.name) .. (takes_path and "|string" or "")
  end
  return spec.optional and notation.optional(value_type) or value_type
end

---@param name string
---@param spec Spec|table
---@return ApiMember
function notation.field(name, spec)
  return {
    name = name, type = notation.type_of(spec), doc = spec.doc, default = spec.default, min = spec.min, max = spec.max,
    is_read_only = spec.is_read_only or nil,
  }
end

return notation
