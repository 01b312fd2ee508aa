-- Takes back what playing a level does to the game around it, as far as that is the game's tree.
local native = require("core.native")
local session = require("editor.session")
local tables = require("core.tables")
local world = require("core.world")

local rewind = {}

---@param block Block
---@return table<table, table> fields a copy of each script component's, of the block and those above it
---@return table<Block, table> tasks the set of each one's timers and tweens
local function copy_scripts(block)
  local fields, tasks = {}, {}
  while block do
    for _, kind in ipairs(getmetatable(block).kinds) do
      if kind.roster then
        local component = kind.get(block[0])
        fields[component] = tables.copy(component)
      end
    end
    tasks[block] = tables.indices(session.systems.timer.list(block))
    block = block.parent
  end
  return fields, tasks
end

---@param newest number the last serial to keep
local function destroy_newer(newest)
  for id in world.each(world.ROOT) do
    if native.block_serial(id) > newest then
      session.try(world.blocks[id].destroy, world.blocks[id])
    end
  end
end

---@param parent Block where the level will be
---@return fun() undo destroys the blocks spawned since, and gives the scripts above the level their fields back
---@return fun(old: Block?, new: Block) redirect has those fields refer to one block in place of another
function rewind.mark(parent)
  local fields, tasks = copy_scripts(parent)
  local newest = 0
  for id in world.each(world.ROOT) do
    newest = math.max(newest, native.block_serial(id))
  end

  local function undo()
    destroy_newer(newest)
    -- An on_destroy may have spawned something.
    destroy_newer(newest)
    for block, was_pending in pairs(tasks) do
      for _, task in ipairs(block.alive and session.systems.timer.list(block) or {}) do
        if not was_pending[task] then
          task:cancel()
        end
      end
    end
    for component, copy in pairs(fields) do
      for key in next, component do
        component[key] = nil
      end
      for key, value in next, copy do
        component[key] = value
      end
    end
  end

  local function redirect(old, new)
    for component in pairs(fields) do
      for key, value in next, component do
        component[key] = rawequal(value, old) and new or value
      end
    end
  end
  return undo, redirect
end

return rewind
