-- Building blocks, from a definition or from a save: first the whole tree, with no script running,
-- then its scripts start. A build that fails leaves nothing behind.
local destroy = require("core.destroy")
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local errors = require("core.errors")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local world = require("core.world")

local builds = {}

local blocks = world.blocks

---The C one, whose name a game's own kind may take.
---@type Kind
local transform

---A build in progress. Builds nest when an `init` spawns.
---@class Build
---@field parent integer
---@field entry "init"|"on_restore" what starts a script
---@field top Block? the first block that it made under the parent
---@field other_tops Block[]? any further ones
---@field blamed string? the files that an error would be in
---@field [integer] any for each component to start: its kind, its block's number and itself
---@field [string] any

---The shape of a new block: it has the C transform, even if the game has a kind of that name.
---@type Shape
builds.base_shape = nil

---@param parent integer
---@return integer id
local function create(parent)
  local id = native.scene_add_block(parent)
  if id == 0 then
    errors.raise("can't spawn: %s", native.last_error())
  end
  -- The transforms may have moved, and the build may fail, or run a script, before it attaches this one.
  transform.follow_pool()
  -- Made from a constant, the table has room for exactly one value.
  local block = { [0] = 0 }
  block[0] = id
  blocks[id] = setmetatable(block, builds.base_shape)
  world.awake_parents[id] = world.awake_parents[parent] ~= false and blocks[parent]
  return id
end

---Makes the root, before any kind of the game's is loaded.
---@return Block
function builds.root()
  transform = transform or kinds.by_name.transform
  builds.base_shape = shapes.with(shapes.EMPTY, transform)
  local id = create(0)
  world.refresh_awake(id)
  transform.attach(id, {})
  return blocks[id]
end

---@param build Build
---@param parent integer
---@return integer id
function builds.add_block(build, parent)
  local id = create(parent)
  if parent == build.parent and build.top then
    build.other_tops = build.other_tops or {}
    table.insert(build.other_tops, blocks[id])
  end
  build.top = build.top or blocks[id]
  return id
end

---The block's shape must have the kind already.
---@param kind Kind
---@param id integer
---@param values table
function builds.attach(kind, id, values)
  kind.attach(id, values)
  drawing.enlist(kind, id)
end

---@param kind Kind
---@param id integer
---@param values table
function builds.add_component(kind, id, values)
  setmetatable(blocks[id], shapes.with(getmetatable(blocks[id]), kind))
  builds.attach(kind, id, values)
end

---Has a component started once the tree is whole.
---@param build Build
---@param kind Kind
---@param id integer
function builds.queue_start(build, kind, id)
  if kind.entries[build.entry] or (kind.start and build.entry == "init") then
    local count, component = #build, kind.get(id)
    build[count + 1], build[count + 2], build[count + 3] = kind, id, component
    if kind.entries.on_destroy then
      destroy.spared[component] = true
    end
  end
end

---@param build Build
function builds.start(build)
  for index = 1, #build, 3 do
    local kind, id, component = build[index], build[index + 1], build[index + 2]
    if kind.instances[id] == component and world.is_alive(id) then
      if kind.entries.on_destroy then
        destroy.spared[component] = nil
      end
      if kind.start then
        kind.start(id)
      else
        dispatch.call(kind, build.entry, id)
      end
    end
  end
end

---@param build Build
---@return Block[]
function builds.tops(build)
  return build.top and table.move(build.other_tops or {}, 1, #(build.other_tops or {}), 2, { build.top }) or {}
end

---@param build Build
---@param failure Failure
local function abandon(build, failure)
  for _, top in ipairs(builds.tops(build)) do
    destroy.discard_block(top[0])
  end
  errors.rethrow(failure, build.blamed)
end

---Spawning under a dying block is allowed to its `on_destroy` functions, since an enemy can't know
---that its whole level is going. What they spawn is destroyed at once, and gets no calls.
---@param top integer
local function destroy_unborn(top)
  local id = top
  repeat
    for _, kind in ipairs(getmetatable(blocks[id]).kinds) do
      if kind.entries.on_destroy then
        destroy.spared[kind.instances[id]] = true
      end
    end
    id = native.block_walk(top, id)
  until id == 0
  destroy.block(top)
end

---Calls `fill(build, ...)` to make the blocks, then starts them.
---@param build Build
---@param fill function
---@param ... any
function builds.run(build, fill, ...)
  local is_parent_alive = world.is_alive(build.parent)
  if not is_parent_alive and not destroy.is_running() then
    errors.raise("block:spawn: the block was destroyed%s", world.mention(build.parent))
  end
  local ok, failure = errors.attempt(fill, build, ...)
  if not ok then
    abandon(build, failure)
  end
  local siblings = world.child_lists[build.parent]
  if siblings and build.entry == "init" then
    siblings[#siblings + 1] = build.top
  elseif siblings then
    world.fill_children(build.parent, siblings)
  end
  if not is_parent_alive then
    destroy_unborn(build.top[0])
  elseif #build > 0 then
    ok, failure = errors.attempt(builds.start, build)
  end
  if not ok then
    for _, top in ipairs(builds.tops(build)) do
      errors.attempt(destroy.block, top[0])
    end
    errors.rethrow(failure)
  end
end

return builds
