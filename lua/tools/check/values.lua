-- What an expression may be, as far as that can be told without running it. It has a list of such values.
local model = require("tools.api.model")

local values = {}

---@alias ValueType "unknown"|"constant"|"table"|"function"|"section"|"system"|"library"|"object"|"component"|"list"
---|"api"|"key"

---A constant or a table has the place where it is written.
---@class Value: Place
---@field type ValueType
---@field constant any
---@field is_loose boolean? a constant that may never get here, so only a file that it names is looked for
---@field node Syntax? a table's or a function's
---@field bindings Bindings? what that node's variables hold
---@field fields TableField[]? those of a table that is not from a node
---@field name string? of "cs", "cg" or "_G"; a system; one of Lua's libraries; an object's class; a component's kind
---@field may_be_child boolean? a component, unless it is a child that has its kind's name
---@field item Value? a list's
---@field member ApiMember? an API function's
---@field subject string? what messages call that

---@alias Bindings table<Variable, Value[]>

---@class TableField: Place
---@field key any
---@field values Value[]
---@field is_sure boolean the table has this key when it is used

---@type Value
local UNKNOWN = { type = "unknown" } ---@diagnostic disable-line: missing-fields
values.ANYTHING = { UNKNOWN }

local LIST_LIMIT = 500

---@param value_type string
---@param name string?
---@return Value[]
function values.named(value_type, name)
  return { { type = value_type, name = name } }
end

values.BLOCK, values.GLOBALS = values.named("object", "Block"), values.named("section", "_G")

---@param constant any
---@param place Place
---@param is_loose boolean?
---@return Value
function values.constant(constant, place, is_loose)
  return { type = "constant", constant = constant, file = place.file, line = place.line, is_loose = is_loose }
end

---Joins what a function gives for each item. It may return nil to leave one out.
---@generic T
---@param list T[]
---@param action fun(item: T): Value[]?
---@return Value[] never empty
function values.gather(list, action)
  local gathered, is_there = {}, {}
  for _, item in ipairs(list) do
    for _, value in ipairs(action(item) or {}) do
      local identity = value.name and not value.may_be_child and value.type .. value.name or value
      if not is_there[identity] then
        gathered[#gathered + 1], is_there[identity] = #gathered < LIST_LIMIT and value or UNKNOWN, true
      end
    end
    if #gathered > LIST_LIMIT then
      break
    end
  end
  return gathered[1] and gathered or values.ANYTHING
end

---@param ... Value[]
---@return Value[]
function values.join(...)
  return values.gather({ ... }, function(list)
    return list
  end)
end

---@param list Value[]
---@return Value[] list without nil and false
function values.truthy(list)
  return values.gather(list, function(value)
    return (value.type ~= "constant" or value.constant) and { value } or nil
  end)
end

---@param list Value[]
---@return Value[] list with only the tables and, as loose ones, the constants
function values.loosen(list)
  return values.gather(list, function(value)
    return { value.type == "constant" and values.constant(value.constant, value, true)
      or value.type == "table" and value or UNKNOWN }
  end)
end

---@param list Value[]?
---@return Value[] strings those that are sure to be used
function values.strings(list)
  local strings = {}
  for _, value in ipairs(list or {}) do
    strings[#strings + 1] = type(value.constant) == "string" and not value.is_loose and value or nil
  end
  return strings
end

---@param list Value[]?
---@return any constant if it is the only possibility
function values.only_constant(list)
  if list and not list[2] and not list[1].is_loose then
    return list[1].constant
  end
end

---The value of a result or a field that the reference declares.
---@param declared string? its type
---@return Value[]
function values.of_type(declared)
  local name, rest = (declared or ""):match("^(%u%a+)(.*)$")
  local class = model.sections[name]
  if name == "Systems" then
    return values.named("section", "cs")
  elseif not class or class.alias or rest:find("^|%u") then
    return values.ANYTHING
  end
  local list = values.named("object", name)
  return rest:find("^%[%]") and { { type = "list", item = list[1] } } or list
end

---@type table<string, table<string, ApiMember>>
local members_by_class = {}

---@param class string
---@return table<string, ApiMember> members its own, and those of the class that it extends
function values.members_of(class)
  if members_by_class[class] then
    return members_by_class[class]
  end
  local section, members = model.sections[class], {}
  members_by_class[class] = members
  while section do
    for name, member in pairs(section.members) do
      members[name] = members[name] or member
    end
    section = model.sections[section.parent]
  end
  return members
end

return values
