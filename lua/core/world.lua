-- Lua's side of the tree: a column for each fact, indexed by the block's number in C.
-- A block itself is a table that holds only that number, at index 0, which keeps it small and
-- sends every other read and write through its metatable.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")

---@class Block
---@field [any] any

local world = {}

---@type table<integer, Block>
local blocks = {}
world.blocks = blocks

---The parent to pass to a block's entry functions, or false while the block must get no calls.
---@type table<integer, Block|false>
local awake_parents = {}
world.awake_parents = awake_parents

---@type table<integer, string>
world.names = {}

---@type table<integer, table<string, Block>>
world.named_children = {}

---The lists that scripts have asked for as `children`. The engine follows C's links instead.
---@type table<integer, Block[]>
world.child_lists = {}

---The first block made.
world.ROOT = 1

---The block whose entry function a loop last called. Scripts mostly ask about that one, and in a
---compiled loop comparing with it costs nothing, while reading a block may miss the cache.
world.recent = { id = world.ROOT }

---@type table<string, integer>
local FLAG = {}
for _, name in ipairs { "ENABLED", "VISIBLE", "RUNS_PAUSED", "ALIVE", "AWAKE", "SHOWN" } do
  FLAG[name] = ffi.C["BLOCK_FLAG_" .. name] --[[@as integer]]
end
world.FLAG = FLAG

---@param value any
---@return boolean
function world.is_block(value)
  local metatable = type(value) == "table" and getmetatable(value)
  return type(metatable) == "table" and rawget(metatable, "is_shape") == true
end

---@param id integer
---@return boolean
function world.is_alive(id)
  -- LuaJIT can't compile a tail call that returns a C bool.
  return (native.block_has_flag(id, FLAG.ALIVE))
end

---@param id integer
---@return Block?
function world.parent_of(id)
  return blocks[native.block_parent(id)]
end

---Such as /level/enemies/#12, where a block without a name has its number in spawn order.
---@param id integer
---@return string
function world.path(id)
  local path = ""
  while id ~= world.ROOT and id ~= 0 do
    path = "/" .. (world.names[id] or ("#%d"):format(native.block_serial(id))) .. path
    id = native.block_parent(id)
  end
  return path == "" and "/" or path
end

---What a message about a block ends with.
---@param id integer?
---@return string
function world.mention(id)
  return id and blocks[id] and (" (block %s)"):format(world.path(id)) or ""
end

---Raises the error for something that is not a block of this world.
---@param value any
---@param subject string
function world.reject(value, subject)
  if world.is_block(value) then
    errors.raise("%s: the block%s was destroyed", subject, value.name and " '" .. value.name .. "'" or "")
  end
  errors.raise("%s: expected a block, not %s", subject, errors.show(value))
end

---The number of a block that is alive, or was until this step.
---@param block any
---@param subject string who is asking
---@return integer
function world.id_of(block, subject)
  local id = type(block) == "table" and rawget(block, 0)
  if not id or blocks[id] ~= block then
    world.reject(block, subject)
  end
  return id --[[@as integer]]
end

---For a loop over the numbers of a subtree's blocks, parents first.
---@param top integer
---@return fun(): integer?
function world.each(top)
  local id
  return function()
    id = id and native.block_walk(top, id) or top
    return id ~= 0 and id or nil
  end
end

---Told of the top of each subtree whose blocks may have fallen asleep or woken.
---@type fun(top: integer)[]
world.awake_observers = {}

---Brings `awake_parents` up to date for a subtree.
---@param top integer
function world.refresh_awake(top)
  local id = top
  repeat
    awake_parents[id] = native.block_has_flag(id, FLAG.AWAKE) and world.parent_of(id)
    id = native.block_walk(top, id)
  until id == 0
  for _, observer in ipairs(world.awake_observers) do
    observer(top)
  end
end

---Makes a list hold a block's children.
---@param id integer
---@param list Block[]
---@return Block[]
function world.fill_children(id, list)
  local count, child = 0, native.block_first_child(id)
  while child ~= 0 do
    count = count + 1
    list[count] = blocks[child]
    child = native.block_next_sibling(child)
  end
  for index = #list, count + 1, -1 do
    list[index] = nil
  end
  return list
end

return world
