-- Brings a saved component's fields up to date with what its kind declares now.
local codecs = require("core.saves.codecs")
local errors = require("core.errors")
local props = require("core.props")
local tables = require("core.tables")
local types = require("core.types")

local migrate = {}

---What has changed in a kind since a save.
---@class Changes
---@field kind Kind
---@field version number the save's
---@field defaults table the save's, where they matter
---@field unset string[] properties that both have, and that are nil if the save leaves them out
---@field removed string[]
---@field retyped Spec[]
---@field is_reported table<string, boolean> of the removed

---@param description any the kind's entry in the file's "kinds"
---@param key string
---@return table
local function section(description, key)
  return codecs.expect_table(description[key] or {}, "a kind's " .. key)
end

---@param kind Kind
---@param description any
---@return Changes
function migrate.compare(kind, description)
  codecs.expect(type(description) == "table" and type(description.version) == "number", kind.name .. "'s version")
  local changes = {
    kind = kind, version = description.version, defaults = {}, unset = {}, removed = {}, retyped = {}, is_reported = {},
  }
  local is_migrated = kind.migrate and changes.version < kind.version
  for name, value in pairs(section(description, "defaults")) do
    if is_migrated or not kind.saved_specs[name] or not codecs.is_default(value, kind.saved_specs[name].default) then
      changes.defaults[name] = value
    end
  end
  for name, type_name in tables.sorted_pairs(section(description, "types")) do
    local spec = kind.saved_specs[name]
    if not spec then
      table.insert(changes.removed, name)
    elseif spec.type ~= type_name then
      table.insert(changes.retyped, spec)
    elseif kind.roster then
      table.insert(changes.unset, name)
    end
  end
  return changes
end

---@param changes Changes
---@param spec Spec
---@param fields table
---@param id integer
local function convert_type(changes, spec, fields, id)
  local ok, result = pcall(types.check, spec, fields[spec.name], id)
  if not ok then
    errors.raise("%s has changed its type since the save, which holds %s; raise the kind's version, and convert it "
      .. "in migrate", spec.subject, errors.show(fields[spec.name]))
  end
  fields[spec.name] = changes.kind.roster and result or fields[spec.name]
end

local NONE = {}

---Changes the fields in place.
---@param changes Changes
---@param fields table
---@param id integer
---@return string[] unset the properties that were nil, and so must not take their defaults
function migrate.apply(changes, fields, id)
  local kind, unset = changes.kind, NONE
  for _, name in ipairs(changes.unset) do
    if fields[name] == nil then
      unset = { name, unpack(unset) }
    end
  end
  for name, value in pairs(changes.defaults) do
    if fields[name] == nil then
      fields[name] = props.copy_given(value)
    end
  end
  if kind.migrate and changes.version < kind.version then
    kind.migrate(fields, changes.version)
  end
  for _, name in ipairs(changes.removed) do
    if fields[name] ~= nil and not changes.is_reported[name] then
      changes.is_reported[name] = true
      errors.warn("the save has %s.%s, which no longer exists; it is skipped", kind.name, name)
    end
    fields[name] = nil
  end
  for _, spec in ipairs(changes.retyped) do
    if fields[spec.name] ~= nil then
      convert_type(changes, spec, fields, id)
    end
  end
  return unset
end

return migrate
