-- A block's metatable is its shape: the set of kinds that it has. Blocks with the same kinds share
-- one, so a block needs no list of its own.
local errors = require("core.errors")
local kinds = require("core.kinds")
local suggest = require("core.suggest")
local world = require("core.world")

local shapes = {}

---@class Shape
---@field kinds Kind[] in run order
---@field completed Kind[] those with a `complete`
---@field has table<Kind, boolean>
---@field larger table<Kind, Shape> the shapes with one more kind
---@field receivers table<string, Receiver|false> by the name of a function, as they are asked for
---@field freed table the metatable of such a block after its last step
---@field is_shape true

---@class Field
---@field get fun(id: integer): any
---@field set (fun(id: integer, value: any))?
---@field freed any its value once the block is gone

---What every block has. lua/core/block.lua fills these in.
---@type table<string, Field>
shapes.fields = {}
---@type table<string, function>
shapes.methods = {}

---The fields that a definition or a save may hold, in the order in which they are applied.
shapes.SETTINGS = { "name", "enabled", "visible", "pause_mode" }
shapes.DEFAULT_SETTINGS = { enabled = true, visible = true, pause_mode = "inherit" }

local columns, fields, methods = kinds.columns, shapes.fields, shapes.methods

---@param block Block
---@param key any
---@return any
local function find_member(block, key)
  local method = methods[key]
  if method then
    return method
  end
  local id, field, kind = world.id_of(block, "block"), fields[key], kinds.by_name[key]
  if field then
    return field.get(id)
  elseif kind and getmetatable(block).has[kind] then
    return kind.get(id)
  end
  local children = world.named_children[id]
  return children and children[key]
end

---@param block Block
---@param key any
---@return any
local function index(block, key)
  local column = columns[key]
  return column and column[block[0]] or find_member(block, key)
end

---@param block Block
---@param key any
---@param value any
local function new_index(block, key, value)
  local id, field = world.id_of(block, "block." .. tostring(key)), fields[key]
  if field and field.set then
    return field.set(id, value)
  end
  local advice = suggest.hint(key, fields)
  if field or methods[key] then
    advice = ": it is read-only"
  elseif kinds.by_name[key] then
    advice = ": set its properties, or use block:add and block:remove"
  elseif advice == "" then
    advice = ": a block has no fields of its own, so keep the value in a component"
  end
  errors.raise("can't set block.%s%s%s", key, world.mention(id), advice)
end

---@param block Block
---@return string
local function describe(block)
  return world.blocks[block[0]] == block and "block " .. world.path(block[0]) or "destroyed block"
end

---@param has table<Kind, boolean>
---@return table
local function freed_metatable(has)
  return {
    is_shape = true,
    __newindex = new_index,
    __tostring = describe,
    __index = function(block, key)
      if has[kinds.by_name[key]] then
        world.reject(block, "block." .. key)
      elseif key == "children" then
        return {}
      end
      return methods[key] or fields[key] and fields[key].freed
    end,
  }
end

---@type table<string, Shape>
local by_signature = {}

---@param list Kind[]
---@return Shape
local function shape_of(list)
  table.sort(list, kinds.runs_before)
  local has, completed, signature = {}, {}, ""
  for _, kind in ipairs(list) do
    has[kind] = true
    completed[#completed + 1] = kind.complete and kind or nil
    signature = signature .. ("%p"):format(kind)
  end
  by_signature[signature] = by_signature[signature] or {
    is_shape = true, kinds = list, completed = completed, has = has, larger = {}, receivers = {},
    freed = freed_metatable(has), __index = index, __newindex = new_index, __tostring = describe,
  }
  return by_signature[signature]
end

shapes.EMPTY = shape_of {}

---@param shape Shape
---@param kind Kind
---@return Shape
function shapes.with(shape, kind)
  local larger = shape.larger[kind]
  if not larger then
    larger = shape.has[kind] and shape or shape_of { kind, unpack(shape.kinds) }
    shape.larger[kind] = larger
  end
  return larger
end

---@param shape Shape
---@param kind Kind
---@return Shape
function shapes.without(shape, kind)
  local smaller = shapes.EMPTY
  for _, other in ipairs(shape.kinds) do
    smaller = other == kind and smaller or shapes.with(smaller, other)
  end
  return smaller
end

---One of a chain of a shape's kinds that have a function of some name.
---@class Receiver
---@field kind Kind
---@field method function? nil for an entry function
---@field next Receiver?

---@param shape Shape
---@param name string
---@return Receiver|false
local function chain_receivers(shape, name)
  local first
  for place = #shape.kinds, 1, -1 do
    local kind = shape.kinds[place]
    if kind.methods[name] or kind.entries[name] then
      first = { kind = kind, method = kind.methods[name], next = first }
    end
  end
  shape.receivers[name] = first or false
  return shape.receivers[name]
end

---@param shape Shape
---@param name string
---@return Receiver|false first in run order
function shapes.find_receivers(shape, name)
  local first = shape.receivers[name]
  if first == nil then
    return chain_receivers(shape, name)
  end
  return first
end

table.insert(kinds.observers, function()
  for _, shape in pairs(by_signature) do
    shape.receivers = {}
  end
end)

---Call after a kind's run order has changed.
function shapes.sort_all()
  for _, shape in pairs(by_signature) do
    table.sort(shape.kinds, kinds.runs_before)
  end
end

---Stands for a block that a save refers to, and that is gone.
---@return Block
function shapes.new_destroyed_block()
  return (setmetatable({ [0] = 0 }, shapes.with(shapes.EMPTY, kinds.by_name.transform).freed))
end

---Whether a name is one of those that every block has.
---@param name any
---@return boolean
function shapes.is_member(name)
  return fields[name] ~= nil or methods[name] ~= nil
end

return shapes
