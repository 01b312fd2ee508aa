-- A level as its file's text: a block to a line where it fits, with only what was set.
local document = require("core.saves.document")
local kinds = require("core.kinds")
local nodes = require("editor.level.nodes")
local shapes = require("core.shapes")
local strings = require("core.saves.strings")
local tables = require("core.tables")

local text = {}

local LINE_LIMIT = 160

local FIRST_KEYS = { "$id", "prefab", unpack(shapes.SETTINGS) }
table.insert(FIRST_KEYS, "transform")

local NO_KEYS = {}

---@param object table
---@param first string[] the keys to put before the others, which go by name
---@return string[]
local function keys_of(object, first)
  local keys, is_listed = {}, {}
  for _, group in ipairs { first, tables.sorted_keys(object) } do
    for _, key in ipairs(group) do
      keys[#keys + 1] = object[key] ~= nil and not is_listed[key] and key or nil
      is_listed[key] = true
    end
  end
  return keys
end

---@param json any
---@param first string[]? see `keys_of`; with it, an empty table is an object
---@return string
function text.value(json, first)
  if type(json) == "number" then
    return strings.number(json == 0 and 0 or json)
  elseif type(json) == "string" then
    return strings.value(json)
  elseif type(json) ~= "table" then
    return type(json) == "boolean" and tostring(json) or "null"
  end
  local parts, is_list = {}, json[1] ~= nil or (next(json) == nil and not first)
  for index, item in ipairs(is_list and json or keys_of(json, first or NO_KEYS)) do
    parts[index] = is_list and text.value(item) or text.value(item) .. ": " .. text.value(json[item])
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ", "))
end

---@class Spelling
---@field is_linked table<number, boolean> the ids that something refers to
---@field orders table<string, string[]> each kind's properties, as it declares them

---@param node LevelNode
---@param spelling Spelling
---@return string[] entries all but its children
local function entries_of(node, spelling)
  local entries = {}
  for _, key in ipairs(keys_of(node, FIRST_KEYS)) do
    local is_empty = key == "transform" and type(node[key]) == "table" and next(node[key]) == nil
    if key ~= "children" and not is_empty and (key ~= "$id" or spelling.is_linked[node[key]]) then
      entries[#entries + 1] = text.value(key) .. ": " .. text.value(node[key], spelling.orders[key] or NO_KEYS)
    end
  end
  return entries
end

---@param node LevelNode
---@param spelling Spelling
---@param indent string
---@return string
local function spell(node, spelling, indent)
  local entries, children, inner = entries_of(node, spelling), {}, indent .. "  "
  for place, child in ipairs(node.children or {}) do
    children[place] = inner .. "  " .. spell(child, spelling, inner .. "  ")
  end
  local line = "{" .. table.concat(entries, ", ") .. "}"
  if not children[1] and #indent + #line <= LINE_LIMIT then
    return line
  end
  entries[#entries + 1] = children[1] and ('"children": [\n%s\n%s]'):format(table.concat(children, ",\n"), inner)
  return ("{\n%s%s\n%s}"):format(inner, table.concat(entries, ",\n" .. inner), indent)
end

---It has no checksum, so that it can be merged and mended by hand.
---@param json table a whole file
---@return string
function text.file(json)
  local spelling = { is_linked = {}, orders = {} }
  nodes.each_link(json.block, function(target)
    spelling.is_linked[target] = true
  end)
  for name, kind in pairs(kinds.by_name) do
    spelling.orders[name] = {}
    for index, spec in ipairs(kind.properties) do
      spelling.orders[name][index] = spec.name
    end
  end
  return ('{\n  "format": %d,\n  "editor": true,\n  "block": %s%s\n}\n'):format(document.FORMAT,
    spell(json.block, spelling, "  "), json.tables and ',\n  "tables": ' .. text.value(json.tables) or "")
end

return text
