-- `pairs` in an order that repeats. Lua's own differs from run to run, and so would any game that depends on it.
local native = require("core.native")
local tables = require("core.tables")
local world = require("core.world")

---Other objects have nothing that is the same in two runs.
---@param key any
---@return number? serial
local function serial_of(key)
  local block = type(key) == "table" and (world.is_block(key) and key or rawget(key, "block"))
  return world.is_block(block) and world.blocks[block[0]] == block and native.block_serial(block[0]) or nil
end

---@param keys any[]
local function sort_objects(keys)
  local ranks = {}
  for index, key in ipairs(keys) do
    ranks[key] = type(key) == "boolean" and (key and -1 or -2) or serial_of(key) or 2 ^ 50 + index
  end
  table.sort(keys, function(a, b)
    return ranks[a] < ranks[b]
  end)
end

---Numbers, strings, booleans, then blocks and components in spawn order, then the rest.
---@param map table
---@return any[]
local function ordered_keys(map)
  local numbers, strings, objects = {}, {}, {}
  for key in pairs(map) do
    local list = type(key) == "number" and numbers or type(key) == "string" and strings or objects
    list[#list + 1] = key
  end
  table.sort(numbers)
  table.sort(strings)
  if objects[2] ~= nil then
    sort_objects(objects)
  end
  table.move(strings, 1, #strings, #numbers + 1, numbers)
  return table.move(objects, 1, #objects, #numbers + 1, numbers)
end

---Lists, even with holes, mostly come in order as they are.
---@param map table
---@return boolean
local function is_in_order(map)
  local last = -math.huge
  for key in pairs(map) do
    if type(key) ~= "number" or key < last then
      return false
    end
    last = key
  end
  return true
end

---@param map any
---@return function, any, any
return function(map)
  if type(map) ~= "table" or is_in_order(map) then
    return pairs(map)
  end
  return tables.pairs_by(map, ordered_keys(map)), map, nil
end
