-- The names that occur anywhere in the game, in its scripts or its data.
local files = require("core.files")
local tables = require("core.tables")

local mentions = {}

---How many times each string is written out, the keys of table constructors, and the keys that are read.
---@type table<string, integer>, table<any, boolean>, table<any, boolean>
mentions.strings, mentions.keys, mentions.reads = {}, {}, {}

---The keys that are given something other than a constant or a table, which may be a function.
---@type table<any, boolean>
mentions.definitions = {}

local IS_DATA = tables.indices { "json", "tmx", "tmj", "tsx", "tsj", "tx", "tj", "ldtk", "ldtkl", "xml" }

---@type table<string, boolean>, table<string, boolean>, string[]
local hidden_words, data_words, unread_data = {}, {}, {}

---@param key any
---@param value Syntax?
local function note_definition(key, value)
  if key and value and value.tag ~= "constant" and value.tag ~= "table" then
    mentions.definitions[key] = true
  end
end

---@param file CheckedFile
function mentions.note_script(file)
  for _, node in ipairs(file.nodes.constant) do
    if type(node.value) == "string" and not node.is_key then
      mentions.strings[node.value] = (mentions.strings[node.value] or 0) + 1
    end
  end
  for _, node in ipairs(file.nodes.table) do
    for _, field in ipairs(node.fields) do
      mentions.keys[field.key.value or false] = true
      note_definition(field.key.value, field.value)
    end
  end
  for _, node in ipairs(file.nodes.index) do
    mentions.reads[node.use ~= "write" and node.key.value or false] = true
    note_definition(node.key.value, node.assigned)
  end
end

---@param text string a script that does not compile
function mentions.note_broken(text)
  for word in text:gmatch("[%a_][%w_]*") do
    hidden_words[word] = true
  end
end

---Maps can be large, so they are read only once a name is asked about.
---@param paths string[] all of the game's
function mentions.note_data(paths)
  for _, path in ipairs(paths) do
    unread_data[#unread_data + 1] = IS_DATA[path:lower():match("%.(%w+)$")] and path or nil
  end
end

---Whether a name is a string in a script, or a value in a map or a level.
---@param name string
---@param least integer? how many times the scripts must have it
---@return boolean
function mentions.is_spelt_out(name, least)
  while unread_data[1] do
    for word in (files.read(table.remove(unread_data)) or ""):gmatch('"([%a_][%w_]*)"[^:]') do
      data_words[word] = true
    end
  end
  return (mentions.strings[name] or 0) >= (least or 1) or data_words[name] == true
end

---Whether a name occurs in a file that does not compile, which may give it in a way that can't be seen.
---@param name string
---@return boolean
function mentions.may_hide(name)
  return hidden_words[name] == true
end

return mentions
