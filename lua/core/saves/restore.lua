-- Builds a saved subtree again. All that can fail for the file's sake comes before anything that
-- was in the world is touched.
local builds = require("core.builds")
local codecs = require("core.saves.codecs")
local cs = require("core.cs")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local kinds = require("core.kinds")
local migrate = require("core.saves.migrate")
local reader = require("core.saves.reader")
local resume = require("core.saves.resume")
local root = require("core.saves.root")
local shapes = require("core.shapes")
local tables = require("core.tables")
local world = require("core.world")

local restore = {}

local expect = codecs.expect

local NO_VALUES = {}

---A block of the file.
---@class SavedBlock
---@field json table
---@field parent SavedBlock?
---@field id integer once it is made

---A component of the file.
---@class SavedComponent
---@field kind Kind
---@field block SavedBlock
---@field fields table once they are read
---@field unset string[]

---@class BlockRestoration: Restoration
---@field document table
---@field reader Reader
---@field overrides table
---@field saved_blocks SavedBlock[] in spawn order
---@field leaves_first SavedBlock[] children before their parents
---@field components table<Kind, SavedComponent[]>
---@field kinds Kind[] in run order
---@field root SavedBlock? the one that stands for the root itself, in a save that replaces the game

---@param loading BlockRestoration
---@param json any
---@param parent SavedBlock?
local function list_blocks(loading, json, parent)
  local saved = { json = codecs.expect_table(json, "a block"), parent = parent }
  table.insert(loading.saved_blocks, saved)
  loading.are_all_numbered = loading.are_all_numbered and type(json["$id"]) == "number"
  for _, child in ipairs(codecs.expect_table(json.children or NO_VALUES, "a list of children")) do
    list_blocks(loading, child, saved)
  end
  table.insert(loading.leaves_first, saved)
end

---@param loading BlockRestoration
---@param saved SavedBlock
local function apply_settings(loading, saved)
  local overrides = saved.parent and NO_VALUES or loading.overrides
  for _, name in ipairs(shapes.SETTINGS) do
    local value = overrides[name]
    if value == nil then
      value = loading.reader:value(saved.json[name])
    end
    if value ~= nil and not (name == "name" and loading.root and saved.parent == loading.root) then
      shapes.fields[name].set(saved.id, value)
    end
  end
end

---@param loading BlockRestoration
---@param build Build
---@param parent integer
local function make_blocks(loading, build, parent)
  loading.are_all_numbered = true
  list_blocks(loading, loading.document.state)
  loading.root = loading.document.root and parent == world.ROOT and loading.saved_blocks[1] or nil
  if loading.are_all_numbered then
    table.sort(loading.saved_blocks, function(a, b)
      return a.json["$id"] < b.json["$id"]
    end)
  end
  for _, saved in ipairs(loading.saved_blocks) do
    if saved == loading.root then
      saved.id = world.ROOT
    else
      local parent_id = saved.parent and expect(saved.parent.id, "a block's $id to be above its parent's") or parent
      saved.id = builds.add_block(build, parent_id)
      apply_settings(loading, saved)
    end
    loading.blocks[saved.json["$id"] or 0] = world.blocks[saved.id]
  end
end

---Puts a kind's components in the order in which they ran.
---@param list SavedComponent[]
---@param order any
local function sort_components(list, order)
  local places = tables.indices(codecs.expect_table(order, "a kind's order"))
  for index, component in ipairs(list) do
    places[component] = places[component.block.json["$id"] or 0] or index
  end
  table.sort(list, function(a, b)
    return places[a] < places[b]
  end)
end

---@param loading BlockRestoration
local function list_components(loading)
  local descriptions, missing = loading.descriptions, {}
  for _, saved in ipairs(loading.saved_blocks) do
    for name in pairs(saved.json) do
      local kind = kinds.by_name[name]
      if kind and descriptions[name] then
        loading.components[kind] = loading.components[kind] or {}
        table.insert(loading.components[kind], { kind = kind, block = saved })
      elseif not shapes.is_member(name) and name ~= "$id" then
        expect(descriptions[name], ('the kind %s in "kinds"'):format(name))
        missing[name] = true
      end
    end
  end
  for name in tables.sorted_pairs(missing) do
    errors.warn("the save has the kind %s, which no longer exists; it is skipped", name)
  end
  for kind, list in pairs(loading.components) do
    table.insert(loading.kinds, kind)
    if type(descriptions[kind.name]) == "table" and descriptions[kind.name].order then
      sort_components(list, descriptions[kind.name].order)
    end
  end
  table.sort(loading.kinds, kinds.runs_before)
end

---@param loading BlockRestoration
---@param changes Changes
---@param component SavedComponent
local function read_fields(loading, changes, component)
  local kind, saved, fields = component.kind, component.block, {}
  for name, json in pairs(codecs.expect_table(saved.json[kind.name], "a component")) do
    fields[name] = loading.reader:value(json)
  end
  local others = fields["$others"]
  fields["$others"] = nil
  for key, value in pairs(type(others) == "table" and others or NO_VALUES) do
    fields[key] = value
  end
  component.fields, component.unset = fields, migrate.apply(changes, fields, saved.id)
  local overrides = not saved.parent and loading.overrides[kind.name]
  for name, value in pairs(overrides or NO_VALUES) do
    kinds.reject_property(kind, name, saved.id)
    fields[name] = value
  end
end

---Scripts' components come first, empty, so that fields can refer to them. C's need their values.
---@param loading BlockRestoration
local function make_components(loading)
  for _, kind in ipairs(loading.kinds) do
    for _, component in ipairs(loading.components[kind]) do
      if component.block == loading.root then
        root.prepare(loading, kind)
      elseif kind.roster then
        builds.add_component(kind, component.block.id, NO_VALUES)
      end
    end
  end
  for _, kind in ipairs(loading.kinds) do
    local changes = migrate.compare(kind, loading.descriptions[kind.name])
    for _, component in ipairs(loading.components[kind]) do
      read_fields(loading, changes, component)
      if component.block ~= loading.root then
        resume.begin(component)
      end
    end
  end
  for _, kind in ipairs(loading.kinds) do
    for _, component in ipairs(kind.roster and NO_VALUES or loading.components[kind]) do
      if component.block ~= loading.root then
        resume.finish(component)
      end
    end
  end
end

---@param overrides table
---@param state table
local function check_overrides(overrides, state)
  for key, value in tables.sorted_pairs(overrides) do
    if not shapes.fields[key] and not (kinds.by_name[key] and state[key] and type(value) == "table") then
      errors.raise("overrides for a save can set its top block's fields and properties, but not %s", errors.show(key))
    end
  end
end

---@param build Build
---@param loading BlockRestoration
local function build_saved(build, loading)
  local document = loading.document
  loading.reader = reader.new(document, loading)
  loading.descriptions = codecs.expect_table(loading.reader:value(document.kinds), '"kinds"')
  make_blocks(loading, build, build.parent)
  check_overrides(loading.overrides, document.state)
  list_components(loading)
  make_components(loading)
  local sections = { systems = loading.root and loading.reader:value(document.systems) }
  for name, part in extensions.parts() do
    sections[part] = loading.reader:value(document[name])
    if sections[part] then
      part.check(sections[part], loading)
    end
  end

  if loading.root then
    root.replace(loading, build)
    apply_settings(loading, loading.root)
  end
  for _, part in extensions.parts() do
    if sections[part] then
      part.restore(sections[part], loading)
    end
  end
  for name, saved in tables.sorted_pairs(type(sections.systems) == "table" and sections.systems or NO_VALUES) do
    local system = cs.game_systems[name]
    if system and system.on_restore and type(saved) == "table" then
      system.on_restore(saved.state, saved.version)
    else
      errors.warn("the save has the system %s, which no longer has an on_restore; it is skipped", name)
    end
  end
  for _, saved in ipairs(loading.leaves_first) do
    for _, kind in ipairs(getmetatable(world.blocks[saved.id]).kinds) do
      builds.queue_start(build, kind, saved.id)
    end
  end
end

---@param document table a save's decoded JSON
---@param origin string what messages call it
---@param parent integer
---@param overrides table?
---@return Block
function restore.spawn(document, origin, parent, overrides)
  ---@type BlockRestoration
  local loading = { ---@diagnostic disable-line: missing-fields
    document = document, overrides = overrides or NO_VALUES, blocks = {}, saved_blocks = {}, leaves_first = {},
    components = {}, kinds = {}, added_to_root = {}, root_proxies = {},
  }
  local build = { parent = parent, entry = "on_restore", blamed = origin }
  local ok, failure = errors.attempt(builds.run, build, build_saved, loading)
  if not ok then
    root.undo(loading)
    errors.rethrow(failure)
  end
  return loading.root and world.blocks[world.ROOT] or build.top --[[@as Block]]
end

return restore
