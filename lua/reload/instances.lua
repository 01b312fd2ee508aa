-- Brings the live components of a kind in line with its edited script.
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local kinds = require("core.kinds")
local props = require("core.props")
local shapes = require("core.shapes")
local tables = require("core.tables")
local types = require("core.types")
local world = require("core.world")

local instances = {}

---The merge changes a default that is a table in place.
---@param kind Kind
---@return table<string, { default: any }>
function instances.copy_specs(kind)
  local copies = {}
  for name, spec in pairs(kind.specs) do
    copies[name] = { type = spec.type, default = props.copy_default(spec.default) }
  end
  return copies
end

---@param spec Spec
---@param value any
---@return any
local function convert_or_default(spec, value)
  if type(value) ~= "nil" then
    value = types.by_name[spec.type].convert(value, spec)
  end
  if type(value) == "nil" then
    return props.copy_default(spec.default)
  end
  return value
end

---@param kind Kind
---@param spec Spec
---@param earlier table? the property as it was
local function update_property(kind, spec, earlier)
  local has_new_default = earlier and not tables.are_equal(earlier.default, spec.default)
  local has_new_type = not earlier or earlier.type ~= spec.type
  for _, component in pairs((has_new_default or has_new_type) and kind.instances or {}) do
    local value = rawget(component, spec.name)
    if earlier and has_new_default and tables.are_equal(value, earlier.default) then
      rawset(component, spec.name, props.copy_default(spec.default))
    elseif has_new_type then
      rawset(component, spec.name, convert_or_default(spec, value))
    end
  end
end

---@param kind Kind its script has been merged
---@param earlier table<string, table> from `copy_specs`
function instances.redefine(kind, earlier)
  kind.redefine()
  kinds.add(kind)
  shapes.sort_all()
  drawing.relist(kind)
  for _, spec in ipairs(kind.properties) do
    update_property(kind, spec, earlier[spec.name])
  end
  for name in pairs(earlier) do
    -- The field would hide the method that has taken its name.
    for _, component in pairs(kind.methods[name] and kind.instances or {}) do
      rawset(component, name, nil)
    end
  end
end

---@param kind Kind
function instances.announce(kind)
  local members = kind.roster --[[@as Roster]]
  for place = 1, kind.entries.on_reload and members.count or 0 do
    local id = members.ids[place]
    if kind.instances[id] and world.is_alive(id) then
      dispatch.call(kind, "on_reload", id)
    end
  end
end

return instances
