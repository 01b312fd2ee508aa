-- What the game's files do to one another's tables and functions. tools.check.survey fills this in.
local mentions = require("tools.check.mentions")

local facts = {}

---@class Write
---@field target Syntax where it is done
---@field value Syntax
---@field is_sure boolean? the table that it writes to could be no other

---By owner, then by key. The key `true` stands for those that are computed.
---@type table<any, table<any, Write[]>>
facts.writes = {}

---The keys that are written to tables which are not known to be components or systems.
---@type table<any, boolean>
facts.written_elsewhere = {}

---The tables that are handed to functions which can't be followed, such as table.insert, and so may get more.
---@type table<Syntax, boolean>
facts.handed_on = {}

---The calls of each function.
---@type table<Syntax, Syntax[]>
facts.callers = {}

---The kind and name of each function that is put in `component`.
---@type table<Syntax, { kind: string, name: string }>
facts.roles = {}

---What definitions give to properties, by "kind.property".
---@type table<string, Value[]>
facts.given = {}

---What a value's fields are filed under.
---@param value Value
---@return any
function facts.owner_of(value)
  return value.type == "table" and value.node or value.name and value.type .. " " .. value.name
end

---@param value Value
---@return table<any, Write[]> writes by key
function facts.all_writes_to(value)
  return facts.writes[facts.owner_of(value)] or {}
end

---@param value Value
---@param key any
---@return Write[]
function facts.writes_to(value, key)
  return facts.all_writes_to(value)[key] or {}
end

---@param kind_name string
---@param property any
---@param value Value
function facts.give(kind_name, property, value)
  local name = ("%s.%s"):format(kind_name, property)
  facts.given[name] = facts.given[name] or {}
  table.insert(facts.given[name], value)
end

---Whether there is any sign that a table which takes new fields gets this one.
---@param value Value
---@param key string
---@return boolean
function facts.may_be_given(value, key)
  return facts.writes_to(value, key)[1] ~= nil or facts.written_elsewhere[key] or mentions.keys[key]
    or mentions.is_spelt_out(key)
end

---Whether a name is so near a real one that it can hardly be meant as another. Short and numbered names often are.
---@param name string
---@param distance number from suggest.nearest
---@return boolean
function facts.is_slip(name, distance)
  return distance <= 1 and #name > 3 and not name:find("%d")
end

return facts
