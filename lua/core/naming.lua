-- Blocks' names, and the rule that a name hides nothing in its parent.
local errors = require("core.errors")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local types = require("core.types")
local world = require("core.world")

local naming = {}

local NAME = { subject = "a block's name", type = "string", optional = true }

---@param parent integer
---@param name string
---@return string?
function naming.find_clash(parent, name)
  local siblings = world.named_children[parent]
  if name == "" then
    return "it is empty"
  elseif shapes.is_member(name) then
    return "every block has a member of that name"
  elseif getmetatable(world.blocks[parent]).has[kinds.by_name[name]] then
    return "its parent has a component of that name"
  elseif siblings and siblings[name] then
    return "its parent already has a child of that name"
  end
end

---Lets a sibling take the block's name. The block still knows it.
---@param id integer
function naming.release(id)
  local name = world.names[id]
  local siblings = name and world.named_children[native.block_parent(id)]
  if siblings and siblings[name] == world.blocks[id] then
    siblings[name] = nil
  end
end

---@param id integer
---@param name string?
function naming.set(id, name)
  local parent = native.block_parent(id)
  if types.check(NAME, name, id) == world.names[id] then
    return
  end
  local is_listed = name and parent ~= 0 and world.is_alive(id)
  local clash = is_listed and naming.find_clash(parent, name --[[@as string]])
  if clash then
    errors.raise("can't name a child of block %s %s: %s", world.path(parent), errors.show(name), clash)
  end
  naming.release(id)
  world.names[id] = name
  if name and is_listed then
    world.named_children[parent] = world.named_children[parent] or {}
    world.named_children[parent][name] = world.blocks[id]
  end
end

return naming
