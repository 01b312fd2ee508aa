-- Block definitions: the files in blocks/, and merging overrides into them.
local errors = require("core.errors")
local files = require("core.files")
local globals = require("core.globals")
local kinds = require("core.kinds")
local scripts = require("core.scripts")
local suggest = require("core.suggest")
local tables = require("core.tables")

local definitions = {}

local NESTING_LIMIT = 1000

---What each file returned, by name; false while it loads.
---@type table<string, table|false>
local prefabs = {}

---Those that stand in for their files.
---@type table<string, table>
local substitutes = {}

---The file that a prefab's definition came from.
---@type table<table, string>
local origins = setmetatable({}, { __mode = "k" })

---@param name string
---@param path string
local function reject_prefab(name, path)
  files.check_case(path)
  files.check_case("blocks/" .. name .. ".json")
  local folder, file = name:match("^(.*/)(.*)$")
  local hint = suggest.hint(file or name, scripts.list("blocks/" .. (folder or "")))
  errors.raise("there is no block definition %s: '%s' is not in the game%s", errors.show(name), path, hint)
end

---@param value any
---@return (fun(parent: integer, overrides: table?): Block)? spawn if the value is a saved block
local function spawner_of(value)
  local metatable = getmetatable(value)
  return type(metatable) == "table" and metatable.spawn_saved or nil
end

local resolve

---@param path string
---@param depth integer
---@return table
local function read_prefab(path, depth)
  local definition = path:find("%.json$") and require("core.saves.level").read(path)
    or scripts.run(path, globals.new_environment())
  if type(definition) ~= "table" then
    errors.raise("%s must return a table, not %s", path, errors.show(definition))
  end
  return spawner_of(definition) and definition or resolve(definition, depth)
end

---@param name string
---@return string path of its file
function definitions.locate(name)
  local path, json_path = "blocks/" .. name .. ".lua", "blocks/" .. name .. ".json"
  if files.kind(json_path) == "file" then
    path = files.kind(path) == "file" and errors.raise("%s and %s have the same name", path, json_path) or json_path
  end
  if files.kind(path) ~= "file" then
    reject_prefab(name, path)
  end
  return path
end

---@param name string
---@param depth integer
---@return table
local function load_prefab(name, depth)
  local path = definitions.locate(name)
  if prefabs[name] == false then
    errors.raise("%s is made from itself", path)
  end
  prefabs[name] = false
  local ok, result = errors.attempt(read_prefab, path, depth)
  prefabs[name] = ok and result or nil
  if not ok then
    errors.rethrow(result)
  end
  origins[result] = path
  return result
end

---@param base table
---@param overrides table
---@return table
local function overlay(base, overrides)
  local merged = tables.copy(base)
  for key, value in pairs(overrides) do
    merged[key] = value
  end
  return merged
end

local merge

---@param merged table holds the base's children
---@param overrides table
---@param depth integer
local function merge_children(merged, overrides, depth)
  local places = {}
  for place, child in ipairs(merged) do
    local name = resolve(child, depth).name
    if name then
      places[name] = place
    end
  end
  for _, child in ipairs(overrides) do
    local place = type(child) == "table" and places[child.name]
    if place and not child.prefab then
      merged[place] = merge(resolve(merged[place], depth), child, depth + 1)
    else
      merged[place or #merged + 1] = child
    end
  end
end

---A new definition. Neither of the two is changed.
---@param base table
---@param overrides table
---@param depth integer
---@return table
function merge(base, overrides, depth)
  if depth > NESTING_LIMIT then
    errors.raise("definitions are nested past the limit of %d levels", NESTING_LIMIT)
  end
  local merged = tables.copy(base)
  local child_count = 0
  for key, value in pairs(overrides) do
    local earlier = base[key]
    if type(key) == "number" then
      child_count = child_count + 1
    elseif kinds.by_name[key] and type(value) == "table" and type(earlier) == "table" then
      merged[key] = overlay(earlier, value)
    elseif key ~= "prefab" and not (value == true and type(earlier) == "table") then
      merged[key] = value
    end
  end
  if child_count > 0 then
    definitions.check_children(overrides, child_count)
    merge_children(merged, overrides, depth)
  end
  return merged
end

---Follows a definition's name, or its `prefab` key, to a plain definition.
---@param definition any
---@param depth integer
---@return table
function resolve(definition, depth)
  if type(definition) == "string" then
    definition = prefabs[definition] or load_prefab(definition, depth + 1)
  end
  if spawner_of(definition) then
    errors.raise("a saved block can't be a part of a definition: spawn it on its own")
  elseif type(definition) ~= "table" or getmetatable(definition) and getmetatable(definition).is_shape then
    errors.raise("a block's definition must be a table or the name of a file in blocks/, not %s",
      errors.show(definition))
  elseif definition.prefab == nil then
    return definition
  elseif type(definition.prefab) ~= "string" then
    errors.raise("prefab must be the name of a file in blocks/, not %s", errors.show(definition.prefab))
  end
  return merge(resolve(definition.prefab, depth), definition, depth)
end

---Has later spawns read their files again.
function definitions.forget()
  for name in pairs(prefabs) do
    prefabs[name] = substitutes[name]
  end
end

---Raises an error unless a definition's `count` number keys make a list.
---@param definition table
---@param count integer
function definitions.check_children(definition, count)
  for place = 1, count do
    if definition[place] == nil then
      errors.raise("a definition's list of children has a gap at %d", place)
    end
  end
end

---Has a definition stand for blocks/<name>.json. With nil, the file is read again when it is next used.
---@param name string
---@param definition table?
function definitions.substitute(name, definition)
  prefabs[name] = definition and resolve(definition, 1)
  substitutes[name] = prefabs[name] or nil
  if definition then
    origins[prefabs[name]] = "blocks/" .. name .. ".json"
  end
end

---@param source any what block:spawn was given
---@return (fun(parent: integer, overrides: table?): Block)? spawn if it is a saved block, or names one
function definitions.find_saved(source)
  return spawner_of(type(source) == "string" and (prefabs[source] or load_prefab(source, 1)) or source)
end

---@param definition any a table, or the name of a file in blocks/
---@param overrides table?
---@return table definition a plain one
---@return string? path of the file that it comes from
function definitions.resolve(definition, overrides)
  local resolved = resolve(definition, 1)
  local origin = origins[resolved] or type(definition) == "table" and origins[prefabs[definition.prefab]] or nil
  return overrides and merge(resolved, overrides, 1) or resolved, origin
end

return definitions
