-- Checks a block's definition key by key, so that each mistake is found, and on its own line.
local contents = require("tools.check.contents")
local core_definitions = require("core.definitions")
local findings = require("tools.check.findings")
local kinds = require("core.kinds")
local shapes = require("core.shapes")
local spawn = require("core.spawn")
local specs = require("tools.check.specs")
local startup = require("tools.check.startup")
local tables = require("core.tables")
local values = require("tools.check.values")
local world = require("core.world")

local definitions = {}

local DEPTH_LIMIT = 100
local IS_SETTING = tables.indices(shapes.SETTINGS)

---The names of the files in blocks/ that are used, and the maps that tilemaps are given.
---@type table<string, boolean>, Value[]
definitions.used, definitions.maps = {}, {}

---@param place Place
---@param user Place?
---@param action function one of the engine's checks
---@param ... any
local function try(place, user, action, ...)
  local complaint = findings.complaint_of(action, ...)
  if complaint then
    findings.add(place, findings.without_blocks(complaint), user)
  end
end

---@param kind Kind
---@param field TableField
---@param user Place?
function definitions.check_property(kind, field, user)
  local spec = kind.specs[field.key]
  try(field, user, kinds.reject_property, kind, field.key)
  if spec and spec.is_read_only then
    findings.add(field, spec.subject .. ": it is read-only", user)
  elseif spec then
    specs.check(spec, field.values, user)
    for _, map in ipairs(kind.c_kind and spec.type == "map" and values.strings(field.values) or {}) do
      table.insert(definitions.maps, map)
    end
  end
end

---@param kind Kind
---@param list Value[] a component's properties
---@param user Place?
function definitions.check_component(kind, list, user)
  for _, value in ipairs(list) do
    if value.constant and not value.is_loose then
      try(value, user, spawn.check_values, kind, nil, value.constant)
    end
    for _, field in ipairs(value.type == "table" and contents.fields(value) or {}) do
      if field.is_sure then
        definitions.check_property(kind, field, user)
      end
    end
  end
end

---@param value Value a constant
---@param user Place?
local function check_name(value, user)
  if type(value.constant) ~= "string" then
    try(value, user, core_definitions.resolve, value.constant)
  else
    definitions.used[value.constant] = true
    try(value, user, core_definitions.locate, value.constant)
  end
end

---@param field TableField
local function check_setting(field)
  for _, value in ipairs(field.values) do
    if value.type == "constant" and value.constant ~= nil and not value.is_loose then
      local block = spawn.block(world.ROOT, {})
      try(value, field, shapes.fields[field.key].set, block[0], value.constant)
      block:destroy()
    end
  end
end

---@type table<any, boolean>
local is_checked, is_open = {}, {}

---@param value Value
---@param depth integer
local function check_fields(value, depth)
  for _, field in ipairs(contents.fields(value)) do
    local key, kind = field.key, startup.kind(field.key)
    if type(key) == "number" or key == "prefab" then
      definitions.check(field.values, field, depth + 1)
    elseif kind then
      definitions.check_component(kind, field.values)
    elseif IS_SETTING[key] then
      check_setting(field)
    elseif field.is_sure and not startup.failed[key] then
      try(field, nil, spawn.reject_keys, { [key] = true })
    end
  end
end

---@param list Value[] definitions, or the names of files
---@param user Place?
---@param depth integer?
function definitions.check(list, user, depth)
  for _, value in ipairs((depth or 0) <= DEPTH_LIMIT and list or {}) do
    local origin = value.node or value
    if value.constant and not value.is_loose then
      check_name(value, user)
    elseif value.type == "table" and not is_open[origin] and not is_checked[value] then
      is_checked[value], is_open[origin] = true, true
      check_fields(value, depth or 0)
      is_open[origin] = nil
    end
  end
end

return definitions
