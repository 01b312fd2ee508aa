-- Builds blocks from definitions, and adds components. A build that fails leaves nothing behind.
local definitions = require("core.definitions")
local destroy = require("core.destroy")
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local errors = require("core.errors")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local suggest = require("core.suggest")
local tables = require("core.tables")
local world = require("core.world")

local spawn = {}

local blocks, by_name = world.blocks, kinds.by_name

local NO_VALUES = {}

---The block's own settings that a definition may hold, in the order in which they are applied.
local SETTINGS = { "name", "enabled", "visible", "pause_mode" }
local IS_SETTING = tables.indices(SETTINGS)

---The C transform, which every block has even if the game has a kind of that name.
---@type Kind
local transform

---@type Shape
local base_shape

---A build in progress. Builds nest when an `init` spawns.
---@class Build
---@field top integer? the first block that it made
---@field origin string? the file of the definition being built
---@field [integer] any for each component to `init`: its kind, its block's number and itself

---@param parent integer
---@return integer id
local function create(parent)
  local id = native.scene_add_block(parent)
  if id == 0 then
    errors.raise("can't spawn: %s", native.last_error())
  end
  -- Made from a constant, the table has room for exactly one value.
  local block = { [0] = 0 }
  block[0] = id
  blocks[id] = setmetatable(block, base_shape)
  world.awake_parents[id] = world.awake_parents[parent] ~= false and blocks[parent]
  return id
end

---@param kind Kind
---@param id integer
---@param values any
local function attach(kind, id, values)
  if values == true then
    values = NO_VALUES
  elseif type(values) ~= "table" then
    errors.raise("%s must be a table of properties, not %s%s", kind.name, errors.show(values), world.mention(id))
  end
  kind.attach(id, values)
  drawing.enlist(kind, id)
end

---@param build Build
---@param kind Kind
---@param id integer
local function queue_init(build, kind, id)
  if kind.entries.init or kind.start then
    local count, component = #build, kind.get(id)
    build[count + 1], build[count + 2], build[count + 3] = kind, id, component
    if kind.entries.on_destroy then
      destroy.spared[component] = true
    end
  end
end

---@param build Build
local function run_inits(build)
  for index = 1, #build, 3 do
    local kind, id, component = build[index], build[index + 1], build[index + 2]
    if kind.instances[id] == component and world.is_alive(id) then
      if kind.entries.on_destroy then
        destroy.spared[component] = nil
      end
      if kind.start then
        kind.start(id)
      else
        dispatch.call(kind, "init", id)
      end
    end
  end
end

---@param definition table
---@param id integer
local function reject_keys(definition, id)
  for key in tables.sorted_pairs(definition) do
    if type(key) ~= "number" and not by_name[key] and not IS_SETTING[key] then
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
  local shape, child_count, has_others = base_shape, 0, false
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

---@param definition table
---@param id integer
local function apply_settings(definition, id)
  for _, setting in ipairs(SETTINGS) do
    if definition[setting] ~= nil then
      shapes.fields[setting].set(id, definition[setting])
    end
  end
  for key in pairs(definition) do
    if not IS_SETTING[key] and not by_name[key] and type(key) ~= "number" then
      reject_keys(definition, id)
    end
  end
end

---@param build Build
---@param parent integer
---@param source any a definition, or the name of one
---@param overrides table?
local function build_block(build, parent, source, overrides)
  local definition, origin = definitions.resolve(source, overrides)
  local outer_origin = build.origin
  build.origin = origin or outer_origin
  local id = create(parent)
  build.top = build.top or id
  local shape, child_count, has_others = survey(definition)
  if has_others then
    apply_settings(definition, id)
  end
  setmetatable(blocks[id], shape)
  local list = shape.kinds
  for index = 1, #list do
    local kind = list[index]
    attach(kind, id, by_name[kind.name] == kind and definition[kind.name] or NO_VALUES)
  end
  for index = 1, #shape.completed do
    shape.completed[index].complete(id)
  end
  definitions.check_children(definition, child_count)
  for place = 1, child_count do
    build_block(build, id, definition[place])
  end
  for index = 1, #list do
    queue_init(build, list[index], id)
  end
  build.origin = outer_origin
end

---@param build Build
---@param failure Failure
local function abandon(build, failure)
  if build.top then
    destroy.discard_block(build.top)
  end
  if build.origin and type(failure.error) == "string" then
    failure.error = ("%s [in %s]"):format(failure.error, build.origin)
  end
  errors.rethrow(failure)
end

---Spawning under a dying block is allowed to its `on_destroy` functions, since an enemy can't know
---that its whole level is going. What they spawn is destroyed at once, and gets no calls.
---@param build Build
local function destroy_unborn(build)
  local id = build.top --[[@as integer]]
  repeat
    for _, kind in ipairs(getmetatable(blocks[id]).kinds) do
      if kind.entries.on_destroy then
        destroy.spared[kind.instances[id]] = true
      end
    end
    id = native.block_walk(build.top, id)
  until id == 0
  destroy.block(build.top)
end

---@param parent integer
---@param definition any
---@param overrides table?
---@return Block
function spawn.block(parent, definition, overrides)
  local is_parent_alive = world.is_alive(parent)
  if not is_parent_alive and not destroy.is_running() then
    errors.raise("block:spawn: the block was destroyed%s", world.mention(parent))
  end
  ---@type Build
  local build = { top = nil, origin = nil }
  local ok, failure = errors.attempt(build_block, build, parent, definition, overrides)
  if not ok then
    abandon(build, failure)
  end
  local block, siblings = blocks[build.top], world.child_lists[parent]
  if siblings then
    siblings[#siblings + 1] = block
  end
  if not is_parent_alive then
    destroy_unborn(build)
  elseif #build > 0 then
    ok, failure = errors.attempt(run_inits, build)
  end
  if not ok then
    errors.attempt(destroy.block, build.top)
    errors.rethrow(failure)
  end
  return block
end

---@param kind Kind
---@param id integer
---@param values any
local function attach_alone(kind, id, values)
  attach(kind, id, values)
  if kind.complete then
    kind.complete(id)
  end
end

---@param id integer
---@param kind Kind
---@param values any
---@return any component
function spawn.component(id, kind, values)
  local block = blocks[id]
  local ok, result = errors.attempt(attach_alone, kind, id, values)
  if ok then
    setmetatable(block, shapes.with(getmetatable(block), kind))
    local build, component = {}, kind.get(id)
    queue_init(build, kind, id)
    ok, result = errors.attempt(run_inits, build)
    if ok then
      return component
    end
  end
  destroy.discard_component(kind, id)
  errors.rethrow(result)
end

---Makes the root, before any kind of the game's is loaded.
---@return Block
function spawn.root()
  transform = by_name.transform
  base_shape = shapes.with(shapes.EMPTY, transform)
  local id = create(0)
  world.refresh_awake(id)
  transform.attach(id, NO_VALUES)
  return blocks[id]
end

---@param kind Kind
---@return boolean
function spawn.is_on_every_block(kind)
  return kind == transform
end

return spawn
