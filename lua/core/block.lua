-- What scripts can do with any block: its fields and its methods.
local destroy = require("core.destroy")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local kinds = require("core.kinds")
local naming = require("core.naming")
local native = require("core.native")
local shapes = require("core.shapes")
local spawn = require("core.spawn")
local suggest = require("core.suggest")
local types = require("core.types")
local world = require("core.world")

---@api Block in methods # Holds components and child blocks. `block.<name>` is its child of that name.
local fields, methods, FLAG = shapes.fields, shapes.methods, world.FLAG

---@api Definition # What `block:spawn` builds. Its keys are kinds of component, and its list part holds the children.
---@api Definition.prefab string? # The name of a file in blocks/ to start from.
---@alias Definition table

local OVERRIDES = { subject = "block:spawn: overrides", type = "table", optional = true }
local METHOD = { subject = "block:send: the method's name", type = "string" }
local CHILD = { subject = "block:child: the name", type = "string" }

---A field kept as one of the block's flags.
---@param spec Spec
---@param flag integer
---@param when_set any
---@param when_clear any
---@return Field
local function flag_field(spec, flag, when_set, when_clear)
  return {
    freed = when_clear,
    get = function(id)
      if native.block_has_flag(id, flag) then
        return when_set
      end
      return when_clear
    end,
    set = function(id, value)
      local is_set = types.check(spec, value, id) == when_set
      if is_set ~= native.block_has_flag(id, flag) then
        native.scene_set_flag(id, flag, is_set)
        if flag ~= FLAG.VISIBLE then
          world.refresh_awake(id)
        end
      end
    end,
  }
end

---@api Block.enabled boolean # False stops updates, events and collisions in its subtree.
fields.enabled = flag_field({ subject = "block.enabled", type = "boolean" }, FLAG.ENABLED, true, false)
---@api Block.visible boolean # False stops drawing in its subtree.
fields.visible = flag_field({ subject = "block.visible", type = "boolean" }, FLAG.VISIBLE, true, false)
---@api Block.pause_mode "inherit"|"run" # "run" keeps its subtree going while the game is paused.
fields.pause_mode = flag_field({ subject = "block.pause_mode", type = "choice", choices = { "inherit", "run" } },
  FLAG.RUNS_PAUSED, "run", "inherit")
---@api Block.alive boolean # False once it is destroyed.
fields.alive = { get = world.is_alive, freed = false }
---@api Block.parent Block # Nil for the root. A block keeps its parent for life.
fields.parent = { get = world.parent_of }

---@api Block.name string? # What its parent knows it by.
fields.name = {
  set = naming.set,
  get = function(id)
    return world.names[id]
  end,
}

---@api Block.children Block[] # In spawn order. The engine keeps the list up to date.
fields.children = {
  get = function(id)
    world.child_lists[id] = world.child_lists[id] or world.fill_children(id, {})
    return world.child_lists[id]
  end,
}

---@param block any
---@return boolean
local function is_freed(block)
  return world.is_block(block) and block[0] == 0
end

---@param name any
---@param subject string
---@param id integer
---@return Kind
local function find_kind(name, subject, id)
  return kinds.by_name[name] or errors.raise("%s: there is no kind of component %s%s%s", subject,
    errors.show(name), world.mention(id), suggest.hint(name, kinds.by_name))
end

---Builds a child and its subtree, runs each `init`, and returns the child.
---@param block Block
---@param definition Definition|string a table, or the name of a file in blocks/
---@param overrides Definition?
---@return Block
function methods.spawn(block, definition, overrides)
  local id = world.id_of(block, "block:spawn")
  return spawn.block(id, definition, overrides ~= nil and types.check(OVERRIDES, overrides) or nil)
end

---Ends the block and its subtree. It may be called twice, and from any callback.
---@param block Block
function methods.destroy(block)
  if is_freed(block) then
    return
  end
  local id = world.id_of(block, "block:destroy")
  if id == world.ROOT then
    errors.raise("block:destroy: the root can't be destroyed; cs.game.quit() ends the game")
  end
  destroy.block(id)
end

---Its child of that name.
---@param block Block
---@param name string
---@return Block?
function methods.child(block, name)
  local children = not is_freed(block) and world.named_children[world.id_of(block, "block:child")]
  types.check(CHILD, name)
  return children and children[name] or nil
end

---Adds a component, and runs its `init`.
---@param block Block
---@param name string
---@param values table?
---@return any component
function methods.add(block, name, values)
  local id = world.id_of(block, "block:add")
  local kind = find_kind(name, "block:add", id)
  if not world.is_alive(id) then
    errors.raise("block:add: the block was destroyed%s", world.mention(id))
  elseif getmetatable(block).has[kind] then
    errors.raise("block:add: the block already has a %s%s", name, world.mention(id))
  elseif methods.child(block, name) then
    errors.raise("block:add: the block has a child named '%s'%s", name, world.mention(id))
  end
  return spawn.component(id, kind, values == nil or values)
end

---Removes a component, if the block has one of that kind.
---@param block Block
---@param name string
function methods.remove(block, name)
  local id = world.id_of(block, "block:remove")
  local kind = find_kind(name, "block:remove", id)
  if kind.is_on_every_block then
    errors.raise("block:remove: every block keeps its %s%s", name, world.mention(id))
  elseif getmetatable(block).has[kind] and world.is_alive(id) then
    destroy.component(kind, id)
  end
end

---Has no loop, so that it is compiled as a part of the script that sends.
---@param block Block
---@param receiver Receiver
---@param name string
---@param ... any
---@return boolean received
local function deliver(block, receiver, name, ...)
  local id, kind = block[0], receiver.kind
  local is_there = getmetatable(block).has[kind] and world.is_alive(id) or false
  if is_there and receiver.method then
    receiver.method(kind.get(id), ...)
  elseif is_there then
    dispatch.call(kind, name, id, ...)
  end
  return receiver.next and deliver(block, receiver.next, name, ...) or is_there
end

---Calls a method of each of the block's components that has it.
---@param block Block
---@param name string
---@param ... any
---@return boolean received whether any had it
function methods.send(block, name, ...)
  if type(name) ~= "string" then
    types.reject(METHOD, name)
  elseif is_freed(block) then
    return false
  end
  world.id_of(block, "block:send")
  local first = shapes.find_receivers(getmetatable(block), name)
  return first and deliver(block, first, name, ...) or false
end

return methods
