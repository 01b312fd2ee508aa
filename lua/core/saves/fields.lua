-- What is saved of one component: its fields' names and values, in turn.
local codecs = require("core.saves.codecs")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local tables = require("core.tables")

---A C component's properties, but for those at their defaults, which the file lists once.
---@param kind Kind
---@param id integer
---@return any[]
local function native_fields(kind, id)
  local fields, slot = {}, native.component_slot(kind.c_kind, id)
  for _, spec in ipairs(kind.saved) do
    local value = kind.readers[spec.name](slot)
    local reference = spec.type == "block" and native.component_block_ref(kind.c_kind, id, spec.c_property)
    if reference and native.block_ref_is_lost(reference) then
      value = shapes.new_destroyed_block()
    end
    if type(value) ~= "nil" and not codecs.is_default(value, spec.default) then
      fields[#fields + 1], fields[#fields + 2] = spec.name, codecs.thaw(value)
    end
  end
  if kind.capture then
    kind.capture(id, fields)
  end
  return fields
end

---@param kind Kind
---@param id integer
---@return any[]
local function script_fields(kind, id)
  local fields, component, count = {}, kind.instances[id], 0
  for _, spec in ipairs(kind.properties) do
    local value = rawget(component, spec.name)
    if type(value) ~= "nil" then
      count = count + 1
      if kind.saved_specs[spec.name] then
        fields[#fields + 1], fields[#fields + 2] = spec.name, value
      end
    end
  end
  for key in next, component do
    count = count - (key == "block" and 0 or 1)
  end
  if count == 0 then
    return fields
  end
  local others = {}
  for key, value in next, component do
    if not kind.specs[key] and kinds.is_saved_field(key) then
      others[key] = value
    end
  end
  for _, key in ipairs(tables.sorted_keys(others)) do
    if type(key) == "string" and key:find("^[%a][%w_]*$") then
      fields[#fields + 1], fields[#fields + 2], others[key] = key, others[key], nil
    end
  end
  if next(others) ~= nil then
    fields[#fields + 1], fields[#fields + 2] = "$others", others
  end
  return fields
end

---@param kind Kind
---@param id integer
---@return any[]
return function(kind, id)
  return (kind.roster and script_fields or native_fields)(kind, id)
end
