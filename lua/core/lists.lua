-- Lists of numbers, colours and strings, between scripts and C.
local color = require("core.color")
local errors = require("core.errors")
local ffi = require("ffi")
local tuples = require("core.tuples")

local lists = {}

local LENGTH_LIMIT = 2 ^ 24

---What reading a C component's list gives. A table could not refuse a write, which would be lost.
local Frozen = ffi.typeof("struct { char _unused; }")

---@type table<any, any[]>
local frozen_items = setmetatable({}, { __mode = "k" })

---@param frozen any
---@return function, table, integer
local function each_item(frozen)
  return ipairs(frozen_items[frozen])
end

ffi.metatype(Frozen, {
  __index = function(frozen, index)
    return frozen_items[frozen][index]
  end,
  __newindex = function()
    errors.raise("this list is a copy: to change it, assign a whole new list to the property")
  end,
  __len = function(frozen)
    return #frozen_items[frozen]
  end,
  __ipairs = each_item,
  __pairs = each_item,
})

---@param value any
---@param accepts fun(item: any): any
---@return any[]?
local function items_of(value, accepts)
  local items = ffi.istype(Frozen, value) and frozen_items[value] or value
  if type(items) ~= "table" or #items > LENGTH_LIMIT or (#items == 0 and next(items) ~= nil) then
    return nil
  end
  local copy = {}
  for index = 1, #items do
    copy[index] = accepts(items[index]) and items[index]
    if not copy[index] then
      return nil
    end
  end
  return copy
end

---@param value any
---@return boolean
local function is_c_string(value)
  return type(value) == "string" and not value:find("\0", 1, true)
end
lists.is_c_string = is_c_string

---@param numbers number[]
---@return string
local function pack_numbers(numbers)
  return ffi.string(ffi.new("double[?]", #numbers, numbers), #numbers * 8)
end

---@class ListType
---@field expected string
---@field convert fun(value: any): any[]? a new table. One item may stand for a list of it
---@field pack fun(items: any[]): string the bytes of a C List
---@field item fun(data: any): any, any an item, and the data of the next

---@type table<string, ListType>
lists.types = {
  numbers = {
    expected = "a list of finite numbers",
    convert = function(value)
      return items_of(type(value) == "number" and { value } or value, tuples.is_finite)
    end,
    pack = pack_numbers,
    item = function(data)
      return ffi.cast("const double *", data)[0], data + 8
    end,
  },
  colors = {
    expected = "a list of colours",
    convert = function(value)
      local items = items_of(tuples.color(value) and { value } or value, tuples.color)
      for index, item in ipairs(items or {}) do
        items[index] = color.new(item) ---@diagnostic disable-line: need-check-nil
      end
      return items
    end,
    pack = function(items)
      local pieces = {}
      for index, item in ipairs(items) do
        pieces[index] = pack_numbers(item)
      end
      return table.concat(pieces)
    end,
    item = function(data)
      local numbers = ffi.cast("const double *", data)
      return color.new(numbers[0], numbers[1], numbers[2], numbers[3]), data + 32
    end,
  },
  strings = {
    expected = "a list of strings",
    convert = function(value)
      return items_of(type(value) == "string" and { value } or value, is_c_string)
    end,
    pack = function(items)
      return table.concat(items, "\0")
    end,
    item = function(data)
      local text = ffi.string(data)
      return text, data + #text + 1
    end,
  },
}

---@param value any
---@return boolean
function lists.is_frozen(value)
  return (ffi.istype(Frozen, value))
end

---@param type_name string
---@param list any a C List, or NULL
---@return any frozen
function lists.read(type_name, list)
  if list == nil then
    return nil
  end
  local items, data = {}, ffi.cast("const char *", list.numbers)
  for index = 1, list.count do
    items[index], data = lists.types[type_name].item(data)
  end
  local frozen = Frozen()
  frozen_items[frozen] = items
  return frozen
end

local scratch, scratch_size = ffi.new("double[16]"), 16

---Copies a table of numbers to where C can read them until the next call.
---@param values any
---@param may_have_gaps boolean
---@return any numbers nil unless they are all finite
---@return integer? count
function lists.to_scratch(values, may_have_gaps)
  values = type(values) == "table" and values or ffi.istype(Frozen, values) and frozen_items[values]
  if not values or #values > LENGTH_LIMIT then
    return nil
  end
  local count = may_have_gaps and table.maxn(values) or #values
  if count > scratch_size then
    scratch, scratch_size = ffi.new("double[?]", count * 2), count * 2
  end
  local numbers = scratch
  for index = 1, count do
    if not tuples.is_finite(values[index]) then
      return nil
    end
    numbers[index - 1] = values[index]
  end
  return numbers, count
end

return lists
