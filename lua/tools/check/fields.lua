-- What a field of any value may be, from what the engine provides and what the game writes.
local contents = require("tools.check.contents")
local facts = require("tools.check.facts")
local lookup = require("tools.check.lookup")
local project = require("tools.check.project")
local startup = require("tools.check.startup")
local values = require("tools.check.values")

local fields = {}

local ANYTHING, gather = values.ANYTHING, values.gather

---@param value Value a component
---@param key string
---@return Value[]
local function of_component_field(value, key)
  local written = gather(facts.writes_to(value, key), function(write)
    return contents.infer(write.value)
  end)
  local spec, held = (startup.kind(value.name) or { specs = {} }).specs[key], values.truthy(written)
  if spec and spec.type == "block" then
    return values.BLOCK
  elseif written[1].type == "function" then
    return written
  elseif not spec and not held[2] and held[1].name and not facts.written_elsewhere[key] then
    return held
  end
  local default = gather(contents.written(value, "props") or {}, function(props)
    return props.type == "table" and contents.field(props, key) or nil
  end)
  return gather(values.join(ANYTHING, written, default, facts.given[value.name .. "." .. key] or {}), function(item)
    return type(item.constant) == "string" and values.loosen { item } or ANYTHING
  end)
end

---@param value Value
---@param key any
---@return Value[]
function fields.named(value, key)
  if value.type == "table" then
    return contents.field(value, key)
  elseif value.type == "library" and not facts.writes_to(value, key)[1] then
    return value.name == "string" and key == "format" and values.named("library", "format") or ANYTHING
  elseif value.name == "_G" and not facts.writes_to(value, key)[1] then
    return key ~= "component" and lookup.global(key, project.files[1]) or ANYTHING
  end
  local provided = lookup.field(value, key)
  local file = value.type == "system" and project.by_path["systems/" .. value.name .. ".lua"]
  if value.type == "component" then
    return provided or of_component_field(value, key)
  elseif file and not facts.writes_to(value, key)[1] then
    return gather(contents.results(file.body), function(system)
      return system.type == "table" and contents.field(system, key) or ANYTHING
    end)
  elseif value.type == "object" or value.type == "list" then
    return provided or ANYTHING
  end
  local written = contents.written(value, key)
  return not (written and (provided or file)) and (written or provided) or ANYTHING
end

---With a key that can't be told, a list's items are taken to be alike, and other fields are not.
---@param value Value
---@return Value[]
function fields.any(value)
  local listed = contents.items(value, function(key)
    return type(key) == "number"
  end)
  return values.join(gather(listed, function(item)
    local is_alike = item.type == listed[1].type and type(item.constant) == type(listed[1].constant)
    return is_alike and item.type ~= "function" and { item } or ANYTHING
  end), values.loosen(contents.items(value, function(key)
    return type(key) ~= "number"
  end)))
end

return fields
