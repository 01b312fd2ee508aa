-- The value of a C component's colour, pair or rectangle. It keeps the numbers as they were read,
-- and writing one of them writes it to the component too: `sprite.color[4] = 0` works.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local suggest = require("core.suggest")
local tuples = require("core.tuples")
local world = require("core.world")

local tuple_view = {}

local FIELDS = { "_1", "_2", "_3", "_4" }

---@class TupleProperty
---@field spec Spec
---@field system table the kind's table in cs
---@field numbers number[] reused for each write

---@type TupleProperty[]
local properties = {}

---@param spec Spec
---@param system table
---@return integer number for `tuple_view.new`
function tuple_view.register(spec, system)
  properties[#properties + 1] = { spec = spec, system = system, numbers = {} }
  return #properties
end

---@param property integer
---@param id integer the block
---@param numbers any a C array, or NULL
---@return any
function tuple_view.new(property, id, numbers)
  if numbers == nil then
    return nil
  end
  local size = tuples.types[properties[property].spec.type].size
  local serial = native.block_serial(id)
  return (tuples.View(numbers[0], numbers[1], numbers[2], numbers[3], serial, id, size, property))
end

---@param view any
---@param key any
---@return integer? index nil for a number that is not one
local function index_of(view, key)
  if type(key) == "number" then
    return FIELDS[key] and key <= view._size and key or nil
  end
  local spec = properties[view._property].spec
  local fields = tuples.types[spec.type].fields
  return fields[key] or errors.raise("%s has no field %s%s", spec.subject, errors.show(key),
    suggest.hint(key, fields))
end

---@param view any
---@return number[]
local function to_list(view)
  return view._size == 2 and { view._1, view._2 } or { view._1, view._2, view._3, view._4 }
end

---@param view any
---@param key any
---@param value any
local function write(view, key, value)
  local property = properties[view._property]
  local spec, index = property.spec, index_of(view, key)
  local block = world.blocks[view._block]
  if not block or native.block_serial(view._block) ~= view._serial then
    errors.raise("%s: the block was destroyed", spec.subject)
  elseif not index or not tuples.is_finite(value) then
    errors.raise("%s[%s] can't be set to %s%s", spec.subject, errors.show(key), errors.show(value),
      world.mention(view._block))
  end
  -- The others may have changed since the view was read.
  local now, numbers = property.system[spec.getter](block) or view, property.numbers
  numbers[1], numbers[2] = now._1, now._2
  if view._size == 4 then
    numbers[3], numbers[4] = now._3, now._4
  end
  numbers[index --[[@as integer]]] = value
  property.system[spec.setter](block, numbers)
  view[FIELDS[index]] = value
end

---@param view any
---@return function, table, integer
local function each_number(view)
  return ipairs(to_list(view))
end

ffi.metatype(tuples.View, {
  __index = function(view, key)
    local index = index_of(view, key)
    return index and view[FIELDS[index]]
  end,
  __newindex = write,
  __len = function(view)
    return view._size
  end,
  __ipairs = each_number,
  __pairs = each_number,
  __eq = function(a, b)
    return ffi.istype(tuples.View, a) and ffi.istype(tuples.View, b) and a._1 == b._1
      and a._2 == b._2 and a._3 == b._3 and a._4 == b._4
  end,
  __tostring = function(view)
    return "{" .. table.concat(to_list(view), ", ") .. "}"
  end,
})

return tuple_view
