-- The fields of the tables that a game makes: what their constructors hold, and what is written to them later.
local facts = require("tools.check.facts")
local tables = require("core.tables")
local values = require("tools.check.values")

local contents = {}

---tools.check.infer sets this, since tables and expressions hold one another.
---@type fun(node: Syntax, bindings: Bindings?): Value[]
contents.infer = nil

---What a function, or a file's body, returns first.
---@param body Syntax
---@param bindings Bindings?
---@return Value[]
function contents.results(body, bindings)
  return values.gather(body.returns, function(node)
    return values.truthy(contents.infer(node, bindings))
  end)
end

---@param node Syntax a table
---@return table<any, { key: Syntax, value: Syntax }> fields with one of those whose keys are computed under `true`
local function by_key(node)
  if not node.by_key then
    node.by_key = {}
    for _, field in ipairs(node.fields) do
      node.by_key[field.key.value or true] = field
    end
  end
  return node.by_key
end

---Whether keys that can't be told are written to a table.
---@param value Value
---@param loop table? the `peers` of a loop over it, whose own writes do not count
---@return boolean
function contents.is_open(value, loop)
  for _, write in ipairs(facts.writes_to(value, true)) do
    local variable = write.target.key and write.target.key.variable
    if not (variable and variable.peers == loop) then
      return true
    end
  end
  return false
end

---What is written to a field, if that is done in one place only.
---@param value Value
---@param key any
---@return Value[]?
function contents.written(value, key)
  local writes = facts.writes_to(value, key)
  if writes[1] then
    return writes[1].is_sure and not writes[2] and contents.infer(writes[1].value) or values.ANYTHING
  end
end

---@param value Value a table
---@param key any
---@param loop table? as for `is_open`
---@return Value[]
function contents.field(value, key, loop)
  for _, field in ipairs(value.fields or {}) do
    if field.key == key then
      return field.values
    end
  end
  local own, written = value.node and by_key(value.node)[key], contents.written(value, key)
  local found = own and not written and contents.infer(own.value, value.bindings) or not own and written
  return found and (found[1].type == "function" or not contents.is_open(value, loop)) and found or values.ANYTHING
end

---@param value Value a table
---@param loop table? as for `is_open`
---@return TableField[] fields those whose keys can be told
function contents.fields(value, loop)
  if value.fields then
    return value.fields
  end
  local fields, own, writes = {}, by_key(value.node), facts.all_writes_to(value)
  local is_closed = not contents.is_open(value, loop)

  ---@param key any
  ---@param place Place
  ---@param is_sure boolean?
  local function add(key, place, is_sure)
    local list = contents.field(value, key, loop)
    local is_nil = not list[2] and list[1].type == "constant" and list[1].constant == nil
    fields[#fields + 1] = key ~= true and not is_nil and {
      key = key, values = list, file = place.file or value.file, line = place.line, is_sure = is_closed and is_sure,
    } or nil
  end

  for key, field in tables.sorted_pairs(own) do
    add(key, field.key, not writes[key])
  end
  for key, list in tables.sorted_pairs(writes) do
    if not own[key] then
      add(key, list[1].target, list[1].is_sure and not list[2])
    end
  end
  return fields
end

---Whether `fields` gives all that the table has.
---@param value Value
---@return boolean
function contents.is_whole(value)
  if value.type ~= "table" or value.fields then
    return value.fields ~= nil
  end
  return not by_key(value.node)[true] and not facts.handed_on[value.node] and not contents.is_open(value)
end

---What a loop over a table, or an index that can't be told, may meet.
---@param value Value
---@param takes fun(key: any): boolean
---@param loop table? as for `is_open`
---@return Value[]
function contents.items(value, takes, loop)
  if value.type ~= "table" then
    return { value.item or values.ANYTHING[1] }
  end
  return values.join(values.gather(contents.fields(value, loop), function(field)
    return takes(field.key) and field.values or nil
  end), values.ANYTHING)
end

---The Lua value itself, if all of it is known.
---@param value Value
---@param open table<any, boolean>? the tables that hold it
---@return any real
---@return boolean is_known
function contents.to_real(value, open)
  open = open or {}
  if value.type == "constant" and not value.is_loose then
    return value.constant, true
  elseif not contents.is_whole(value) or open[value.node or value] then
    return nil, false
  end
  local real = {}
  open[value.node or value] = true
  for _, field in ipairs(contents.fields(value)) do
    local item, is_known = contents.to_real(field.values[1], open)
    if field.values[2] or not is_known then
      return nil, false
    end
    real[field.key] = item
  end
  open[value.node or value] = nil
  return real, true
end

return contents
