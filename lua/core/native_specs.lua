-- Reads a C kind's property table into specs.
local ffi = require("ffi")
local kinds = require("core.kinds")
local native = require("core.native")
local storage = require("core.storage")
local tuple_view = require("core.tuple_view")
local tuples = require("core.tuples")

local native_specs = {}

---@param spec Spec
---@return any
local function default_of(spec)
  local initial, size = spec.c_property.initial, spec.c_property.tuple_size
  if size > 0 then
    return not spec.optional and { unpack({ initial[0], initial[1], initial[2], initial[3] }, 1, size) } or nil
  elseif spec.type == "number" or spec.type == "integer" then
    return initial[0]
  elseif spec.type == "boolean" then
    return initial[0] ~= 0
  end
  return spec.choices and spec.choices[initial[0] + 1] or native.string(spec.c_property.initial_text)
end

---@param property any a C Property
---@param kind Kind
---@return Spec
local function spec_for(property, kind)
  local spec = kinds.name_property(kind.name, ffi.string(property.name):match("[^.]*$"), {
    type = ffi.string(property.type),
    doc = native.string(property.doc),
    c_property = ffi.cast("const Property *", property),
  })
  spec.storage, spec.is_read_only = storage.of(spec.type, property.is_outside), property.is_read_only
  spec.optional = spec.storage.may_be_nil or property.initial[0] ~= property.initial[0]
    or (spec.type == "string" and property.initial_text == nil)
  if spec.type == "integer" then
    spec.min, spec.max = -2 ^ 31, 2 ^ 31 - 1
  end
  if property.minimum ~= property.maximum then
    spec.min = tuples.is_finite(property.minimum) and property.minimum or spec.min
    spec.max = tuples.is_finite(property.maximum) and property.maximum or spec.max
  end
  if tuples.types[spec.type] then
    spec.view = tuple_view.register(spec, kind.system)
  end
  spec.choices = property.choices ~= nil and {} or nil
  while spec.choices and property.choices[#spec.choices] ~= nil do
    table.insert(spec.choices, ffi.string(property.choices[#spec.choices]))
  end
  spec.default, spec.is_state = default_of(spec), property.is_state
  return spec
end

---Fills in the kind's `properties` and `saved`.
---@param kind Kind
function native_specs.read(kind)
  local properties = native.component_properties(kind.c_kind)
  for index = 0, math.huge do
    if properties[index].name == nil then
      break
    end
    local spec = spec_for(properties[index], kind)
    kind.properties[#kind.properties + 1] = (spec.is_read_only or not spec.is_state) and spec or nil
    kind.saved[#kind.saved + 1] = (spec.is_state or not spec.is_read_only) and spec or nil
  end
end

return native_specs
