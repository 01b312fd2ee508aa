-- The fields of the values that the engine makes: `cs`, its systems, blocks, components and assets.
local cs = require("core.cs")
local mentions = require("tools.check.mentions")
local model = require("tools.api.model")
local shapes = require("core.shapes")
local startup = require("tools.check.startup")
local values = require("tools.check.values")

local lookup = {}

---@param member ApiMember?
---@param subject string
---@return Value[]?
local function value_of(member, subject)
  if member and member.parameters then
    return { { type = "api", member = member, subject = subject } }
  end
  return member and values.of_type(member.type)
end

---@param kind_name string
---@return string? class if the kind is written in C
function lookup.class_of(kind_name)
  return startup.built_in[kind_name] and model.sections["cs." .. kind_name].class or nil
end

---The declarations of an object's or a C component's fields and methods.
---@param value Value
---@return table<string, ApiMember>?
function lookup.members(value)
  local class = value.type == "object" and value.name or value.type == "component" and lookup.class_of(value.name)
  return class and values.members_of(class) or nil
end

---@param key string
---@return Value[]?
local function block_field(key)
  if shapes.is_member(key) then
    return value_of(model.sections.Block.members[key], "block:" .. key)
  elseif startup.kind(key) then
    local may_be_child = key ~= "transform" and mentions.is_spelt_out(key) or nil
    return { { type = "component", name = key, may_be_child = may_be_child } }
  elseif mentions.is_spelt_out(key) and not startup.failed[key] then
    return values.BLOCK
  end
end

---@param value Value
---@param key any
---@return Value[]? nil if the engine gives it no such field
function lookup.field(value, key)
  if value.type == "list" then
    return type(key) ~= "string" and { value.item } or nil
  elseif type(key) ~= "string" then
    return nil
  elseif value.type == "section" and value.name == "cs" then
    return not startup.failed[key] and rawget(cs.systems, key) and values.named("system", key) or nil
  elseif value.type == "section" and value.name == "cg" then
    return value_of(model.sections.cg.members[key], "cg." .. key)
  elseif value.type == "system" then
    local section = startup.built_in[value.name] and model.sections["cs." .. value.name]
    return section and value_of(section.members[key], ("cs.%s.%s"):format(value.name, key)) or nil
  elseif value.type == "object" and value.name == "Block" then
    return block_field(key)
  elseif value.type == "component" and key == "block" then
    return values.BLOCK
  end
  local members = lookup.members(value)
  local field = members and value_of(members[key], ("%s:%s"):format(value.name:lower(), key))
  local kind = value.may_be_child and startup.kind(value.name)
  if not field and kind and not kind.specs[key] and not kind.methods[key] and key == "transform" then
    return block_field(key)
  end
  return field
end

---A global that Lua or the engine provides.
---@param name string
---@param file CheckedFile
---@return Value[]?
function lookup.global(name, file)
  if name == "cs" or name == "cg" or name == "_G" then
    return values.named("section", name)
  elseif name == "components" then
    return values.BLOCK
  elseif name == "component" then
    return file.role == "kind" and values.named("component", file.name) or nil
  end
  return startup.standard[name] and values.named("library", name) or nil
end

---@param name string that of an entry function
---@param place integer
---@return Value[]
function lookup.entry_parameter(name, place)
  local entry = model.sections.entry.members[name]
  local parameter = entry and entry.parameters[place - 3]
  if parameter and parameter.type == "Key" then
    return values.named("key", parameter.name)
  end
  return place <= 3 and values.BLOCK or values.of_type(parameter and parameter.type)
end

return lookup
