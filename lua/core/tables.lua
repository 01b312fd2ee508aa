-- Helpers for plain tables.
local tables = {}

local TYPE_ORDER = { number = 1, string = 2, boolean = 3 }

---@param a any
---@param b any
---@return boolean
local function is_key_before(a, b)
  local type_a, type_b = TYPE_ORDER[type(a)] or 4, TYPE_ORDER[type(b)] or 4
  if type_a ~= type_b then
    return type_a < type_b
  elseif type_a == TYPE_ORDER.boolean then
    return b and not a
  end
  return type_a < 4 and a < b
end

---Numbers, then strings, then booleans, each in order; then other keys, in no fixed order.
---@param map table
---@return any[]
function tables.sorted_keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys, is_key_before)
  return keys
end

---Like pairs, but over a list of keys. Those that are removed meanwhile are skipped.
---@generic K, V
---@param map table<K, V>
---@param keys K[]
---@return fun(): K, V
function tables.pairs_by(map, keys)
  local index = 0
  return function()
    repeat
      index = index + 1
    until keys[index] == nil or rawget(map, keys[index]) ~= nil
    if keys[index] ~= nil then
      return keys[index], rawget(map, keys[index])
    end
  end
end

---Like pairs, in the order of `sorted_keys`.
---@generic K, V
---@param map table<K, V>
---@return fun(): K, V
function tables.sorted_pairs(map)
  return tables.pairs_by(map, tables.sorted_keys(map))
end

---The same fields in a new table, with no metatable.
---@generic T: table
---@param map T
---@return T
function tables.copy(map)
  local copy = {}
  for key, value in next, map do
    copy[key] = value
  end
  return copy
end

---Plain data, copied at every depth. It may not hold itself.
---@generic T
---@param value T
---@return T
function tables.deep_copy(value)
  if type(value) ~= "table" then
    return value
  end
  local copy = {}
  for key, item in pairs(value) do
    copy[key] = tables.deep_copy(item)
  end
  return copy
end

---Maps each item of a list to its index.
---@generic T
---@param list T[]
---@return table<T, integer>
function tables.indices(list)
  local indices = {}
  for index, item in ipairs(list) do
    indices[item] = index
  end
  return indices
end

---@param a any
---@param b any
---@param compared table<table, table> ends the way round a table that holds itself
---@return boolean
local function are_equal(a, b, compared)
  if type(a) ~= "table" or type(b) ~= "table" or rawequal(a, b) or rawequal(compared[a], b) then
    return rawequal(a, b) or rawequal(compared[a], b) and type(b) == "table"
  end
  compared[a] = b
  for key, value in next, a do
    if not are_equal(value, rawget(b, key), compared) then
      return false
    end
  end
  for key in next, b do
    if type(rawget(a, key)) == "nil" then
      return false
    end
  end
  return true
end

---Whether two values are the same, or are tables that hold the same at any depth.
---@param a any
---@param b any
---@return boolean
function tables.are_equal(a, b)
  return are_equal(a, b, {})
end

return tables
