-- The end of blocks and components. A destroyed block is only marked, and is freed when the step
-- ends, so scripts can destroy anything from anywhere.
local collector = require("core.collector")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local naming = require("core.naming")
local native = require("core.native")
local roster = require("core.roster")
local shapes = require("core.shapes")
local world = require("core.world")

local destroy = {}

local blocks = world.blocks

---Components that get no `on_destroy`: their `init` has not begun, or they have had it.
---@type table<table, boolean>
destroy.spared = setmetatable({}, { __mode = "k" })

---Blocks destroyed in this step, children first.
---@type Block[]
local doomed = {}

---Parents whose `children` list holds a freed block.
---@type table<integer, boolean>
local stale_lists = {}

---How many `destroy` calls are running `on_destroy` functions.
local depth = 0

---@return boolean
function destroy.is_running()
  return depth > 0
end

---@param id integer
local function doom(id)
  local child = native.block_first_child(id)
  while child ~= 0 do
    if world.is_alive(child) then
      doom(child)
    end
    child = native.block_next_sibling(child)
  end
  world.awake_parents[id] = false
  doomed[#doomed + 1] = blocks[id]
end

---@param kind Kind
---@param id integer
local function notify(kind, id)
  local component = kind.entries.on_destroy and kind.instances[id]
  if component and not destroy.spared[component] then
    destroy.spared[component] = true
    dispatch.call(kind, "on_destroy", id)
  end
end

---@param first integer
---@param last integer
local function notify_doomed(first, last)
  for index = first, last do
    local block = doomed[index]
    for _, kind in ipairs(getmetatable(block).kinds) do
      notify(kind, block[0])
    end
  end
end

---@param id integer
function destroy.block(id)
  if not world.is_alive(id) then
    return
  end
  local first = #doomed + 1
  doom(id)
  native.scene_set_flag(id, world.FLAG.ALIVE, false)
  naming.release(id)
  depth = depth + 1
  local ok, failure = errors.attempt(notify_doomed, first, #doomed)
  depth = depth - 1
  if not ok then
    errors.rethrow(failure)
  end
end

---@param kind Kind
---@param id integer
---@param is_mid_step boolean
local function detach(kind, id, is_mid_step)
  if kind.on_detach then
    kind.on_detach(kind, id)
  end
  kind.detach(id)
  if is_mid_step and kind.roster then
    kind.roster:strike(id)
  end
end

---Takes a component off its block without telling it.
---@param kind Kind
---@param id integer
function destroy.discard_component(kind, id)
  detach(kind, id, true)
  setmetatable(blocks[id], shapes.without(getmetatable(blocks[id]), kind))
end

---@param kind Kind
---@param id integer
function destroy.component(kind, id)
  local component = kind.instances[id]
  notify(kind, id)
  -- Its on_destroy may have removed it, or even added another.
  if kind.instances[id] == component then
    destroy.discard_component(kind, id)
  end
end

---@param id integer
---@param is_mid_step boolean
local function free(id, is_mid_step)
  while native.block_first_child(id) ~= 0 do
    free(native.block_first_child(id), is_mid_step)
  end
  local block, parent = blocks[id], native.block_parent(id)
  local shape = getmetatable(block)
  for _, kind in ipairs(shape.kinds) do
    detach(kind, id, is_mid_step)
  end
  if world.child_lists[parent] then
    stale_lists[parent] = true
  end
  if world.names[id] then
    rawset(block, "name", world.names[id])
    world.names[id] = nil
  end
  if world.named_children[id] or world.child_lists[id] then
    world.named_children[id], world.child_lists[id] = nil, nil
  end
  blocks[id], block[0] = nil, 0
  setmetatable(block, shape.freed)
  native.block_free(id)
end

---Frees at once a tree that no script has seen.
---@param id integer
function destroy.discard_block(id)
  naming.release(id)
  free(id, true)
end

---Frees the blocks destroyed in this step.
function destroy.sweep()
  collector.end_step(#doomed)
  for index = 1, #doomed do
    local id = doomed[index][0]
    doomed[index] = nil
    if id ~= 0 then
      free(id, false)
    end
  end
  roster.tidy_all()
  for id in pairs(stale_lists) do
    stale_lists[id] = nil
    if world.child_lists[id] then
      world.fill_children(id, world.child_lists[id])
    end
  end
end

return destroy
