-- What may own a task: a component, C's or a script's, or a whole block. And what a task may call.
local errors = require("core.errors")
local ffi = require("ffi")
local shapes = require("core.shapes")
local suggest = require("core.suggest")
local tuples = require("core.tuples")
local world = require("core.world")

local owners = {}

---@param value any
---@return any
local function read_block(value)
  return value.block
end

---@param owner any
---@param subject string
---@return any block
local function block_of(owner, subject)
  if type(owner) == "table" then
    return world.is_block(owner) and owner or rawget(owner, "block")
  elseif type(owner) == "cdata" and not ffi.istype(tuples.View, owner) then
    local ok, block = pcall(read_block, owner)
    if not ok and tostring(owner):find("^destroyed ") then
      errors.raise("%s: the component was destroyed or removed", subject)
    end
    return ok and block
  end
end

---@param owner any
---@param subject string
---@return integer id its block's number
---@return Kind kind the kind with whose component it ends
function owners.locate(owner, subject)
  local block = block_of(owner, subject)
  if not world.is_block(block) then
    errors.raise("%s: expected a component or a block first, not %s", subject, errors.show(owner))
  end
  local id, list = world.id_of(block, subject), getmetatable(block).kinds
  for index = 1, #list do
    local kind = list[index]
    if rawequal(kind.instances[id], owner) or (rawequal(owner, block) and kind.is_on_every_block) then
      return id, kind
    end
  end
  return errors.raise("%s: the component was removed%s", subject, world.mention(id)), list[1]
end

---Looks in the owner, then in the other components of its block, then in the block.
---@param owner any
---@param id integer
---@param name string
---@param subject string
---@return function method
---@return any receiver
local function find_method(owner, id, name, subject)
  local block = world.blocks[id]
  if type(owner) == "table" and owner ~= block and type(owner[name]) == "function" then
    return owner[name], owner
  end
  local list, found = getmetatable(block).kinds, nil
  for index = 1, #list do
    local kind = list[index]
    if kind.methods[name] and (not found or rawequal(kind.instances[id], owner)) then
      found = kind
    end
  end
  if found then
    return found.methods[name], found.get(id)
  elseif not shapes.methods[name] then
    local names = { shapes.methods }
    for index, kind in ipairs(list) do
      names[index + 1] = kind.methods
    end
    errors.raise("%s: there is no method '%s'%s%s", subject, name, world.mention(id), suggest.hint(name, unpack(names)))
  end
  return shapes.methods[name], block
end

---Raises an error unless the action is a function, or the name of a method.
---@param owner any
---@param id integer
---@param action any
---@param subject string
---@return function callee
---@return any receiver its first argument
function owners.resolve(owner, id, action, subject)
  if type(action) == "function" then
    return action, owner
  elseif type(action) ~= "string" then
    errors.raise("%s: expected a function or a method's name, not %s", subject, errors.show(action))
  end
  return find_method(owner, id, action, subject)
end

return owners
