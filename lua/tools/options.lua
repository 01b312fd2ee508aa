-- Parses a command's arguments.
local suggest = require("core.suggest")

local options = {}

---@class Options
---@field [string] any each option that was given, by its name with underscores
---@field [integer] string the other arguments
---@field arguments string[] those after "--"

---The error for a wrong command line.
options.Mistake = {}

---@param format string
---@param ... any
function options.reject(format, ...)
  error(setmetatable({ message = format:format(...) }, options.Mistake))
end

---@alias OptionType "flag"|"text"|"count"|"integer"

local ALWAYS_KNOWN = { ["--help"] = true, ["-h"] = true, ["--version"] = true, ["--licenses"] = true }
local PATTERNS = { text = ".", count = "^%d+$", integer = "^%-?%d+$" }
local EXPECTED = { text = "a value", count = "a whole number, 0 or more", integer = "a whole number" }

---@param name string
---@param option_type OptionType
---@param text string?
---@return any
local function read_value(name, option_type, text)
  if not text or not text:find(PATTERNS[option_type]) or text:find("^%-%-") then
    options.reject("%s needs %s%s", name, EXPECTED[option_type], text and (", not '%s'"):format(text) or "")
  end
  return option_type == "text" and text or tonumber(text)
end

---@param words string[]
---@param known table<string, OptionType>
---@return Options
function options.parse(words, known)
  ---@type Options, integer
  local parsed, index = { arguments = {} }, 1
  while words[index] and words[index] ~= "--" do
    local word = words[index]
    local name, value = word:match("^(%-%-[^=]+)=(.*)$")
    name = name or word
    local key = name:gsub("^%-+", ""):gsub("%-", "_")
    if not name:find("^%-.") then
      parsed[#parsed + 1] = word
    elseif ALWAYS_KNOWN[name] or known[name] == "flag" then
      if value then
        options.reject("%s takes no value", name)
      end
      parsed[key] = true
    elseif not known[name] then
      options.reject("there is no option %s here%s", name, suggest.hint(name, known))
    else
      index = index + (value and 0 or 1)
      parsed[key] = read_value(name, known[name], value or words[index])
    end
    index = index + 1
  end
  for rest = index + 1, #words do
    table.insert(parsed.arguments, words[rest])
  end
  return parsed
end

---The one game that a command takes.
---@param parsed Options
---@return string
function options.one_game(parsed)
  if #parsed == 0 then
    options.reject("name a game: a folder, an archive or a .lua file")
  elseif #parsed > 1 then
    options.reject("'%s' is one game too many; a game's own arguments go after --", parsed[2])
  end
  return parsed[1]
end

return options
