-- Builds blocks from definitions, and adds components.
local builds = require("core.builds")
local definitions = require("core.definitions")
local destroy = require("core.destroy")
local errors = require("core.errors")
local kinds = require("core.kinds")
local links = require("core.links")
local shapes = require("core.shapes")
local suggest = require("core.suggest")
local tables = require("core.tables")
local world = require("core.world")

local spawn = {}

local blocks, by_name = world.blocks, kinds.by_name

local NO_VALUES = {}
local IS_SETTING = tables.indices(shapes.SETTINGS)

---@param kind Kind
---@param id integer?
---@param values any
---@return table
local function check_values(kind, id, values)
  if values ~= true and type(values) ~= "table" then
    errors.raise("%s must be a table of properties, not %s%s", kind.name, errors.show(values), world.mention(id))
  end
  return values == true and NO_VALUES or values
end
spawn.check_values = check_values

---@param key any
---@return boolean
local function is_unknown(key)
  return type(key) ~= "number" and not by_name[key] and not IS_SETTING[key] and not links.is_file(key)
end

---Raises an error if a definition has a key that means nothing.
---@param definition table
---@param id integer?
function spawn.reject_keys(definition, id)
  for key in tables.sorted_pairs(definition) do
    if is_unknown(key) then
      errors.raise("there is no kind of component %s%s%s", errors.show(key), world.mention(id),
        suggest.hint(key, by_name, IS_SETTING))
    end
  end
end

---@param definition table
---@return Shape shape
---@return integer child_count
---@return boolean has_others whether it has keys that are neither kinds nor children
local function survey(definition)
  local shape, child_count, has_others = builds.base_shape, 0, false
  for key, value in pairs(definition) do
    local kind = by_name[key]
    if kind then
      shape = value == false and shape or shapes.with(shape, kind)
    elseif type(key) == "number" then
      child_count = child_count + 1
    else
      has_others = true
    end
  end
  return shape, child_count, has_others
end

---@param build Build
---@param definition table
---@param id integer
---@param origin string? the definition's file
local function apply_others(build, definition, id, origin)
  for _, setting in ipairs(shapes.SETTINGS) do
    if definition[setting] ~= nil then
      shapes.fields[setting].set(id, definition[setting])
    end
  end
  for key, value in pairs(definition) do
    if links.is_file(key) then
      links.note(build, key, value, id, origin)
    elseif is_unknown(key) then
      spawn.reject_keys(definition, id)
    end
  end
end

---@param build Build
---@param parent integer
---@param source any a definition, or the name of one
---@param overrides table?
---@param outer_origin string? the file that holds `source`
local function build_block(build, parent, source, overrides, outer_origin)
  local definition, origin = definitions.resolve(source, overrides)
  local outer_blamed = build.blamed
  if origin then
    local is_overridden = outer_origin and type(source) == "table"
    build.blamed = is_overridden and origin .. ", or its overrides in " .. outer_origin or origin
  end
  origin = origin or outer_origin
  local id = builds.add_block(build, parent)
  local shape, child_count, has_others = survey(definition)
  if has_others then
    apply_others(build, definition, id, origin)
  end
  setmetatable(blocks[id], shape)
  local list = shape.kinds
  for index = 1, #list do
    local kind = list[index]
    builds.attach(kind, id, check_values(kind, id, by_name[kind.name] == kind and definition[kind.name] or true))
  end
  for index = 1, #shape.completed do
    shape.completed[index].complete(id)
  end
  definitions.check_children(definition, child_count)
  for place = 1, child_count do
    build_block(build, id, definition[place], nil, origin)
  end
  for index = 1, #list do
    builds.queue_start(build, list[index], id)
  end
  if build.links and parent == build.parent then
    links.resolve(build)
  end
  build.blamed = outer_blamed
end

---@param parent integer
---@param source any a definition, the name of one, or a saved block
---@param overrides table?
---@return Block
function spawn.block(parent, source, overrides)
  local spawn_saved = definitions.find_saved(source)
  if spawn_saved then
    return spawn_saved(parent, overrides)
  end
  ---@type Build
  local build = { parent = parent, entry = "init", top = nil, blamed = nil }
  builds.run(build, build_block, parent, source, overrides)
  return build.top
end

---@param id integer
---@param kind Kind
---@param values any
---@return any component
local function add_and_start(id, kind, values)
  builds.add_component(kind, id, check_values(kind, id, values))
  if kind.complete then
    kind.complete(id)
  end
  local build, component = { parent = id, entry = "init" }, kind.get(id)
  builds.queue_start(build, kind, id)
  builds.start(build)
  return component
end

---@param id integer
---@param kind Kind
---@param values any
---@return any component
function spawn.component(id, kind, values)
  local ok, result = errors.attempt(add_and_start, id, kind, values)
  if not ok then
    destroy.discard_component(kind, id)
    errors.rethrow(result)
  end
  return result
end

return spawn
