-- Writes the model as a definition file for the Lua language server.
local model = require("tools.api.model")
local notation = require("tools.api.notation")
local tables = require("core.tables")

local HEADER = [[
---@meta
-- What cgame %s gives scripts, for an editor. `cgame stubs` writes this file anew.
]]

local GLOBALS = [[
---@alias Block cg.Block

---The systems: the built-in ones, and the game's own kinds and systems.
---@type cg.Systems
cs = nil

---The script that this file defines.
---@type cg.Script
component = nil

---The root block.
---@type cg.Block
components = nil
]]

---A game adds its own names to these. A field `[string] any` would also let `cs.draw.misspelt` pass, so each is a union
---with `table` instead.
local IS_OPEN = { Block = true, Script = true, Systems = true }

local INDEX_FIELDS = {
  Definition = { "[string] any", "[integer] Definition|string" },
  Color = { "[integer] number" },
  WidgetValues = { "[integer] Widget|false" },
}

local ENTRY_PARAMETERS = "component: Script, block: Block, parent: Block"

local lines = {}

---@param format string
---@param ... any
local function add(format, ...)
  lines[#lines + 1] = format:format(...)
end

---Classes get a prefix, so that a game may have its own of the same names.
---@param text string a type
---@return string
local function qualify(text)
  return (text:gsub("%f[%w_\"']%u%w+", "cg.%0"))
end

---@param value ApiValue
---@return string
local function describe(value)
  local notes = { value.doc }
  notes[#notes + 1] = value.default ~= nil and ("Default: `%s`."):format(notation.literal(value.default)) or nil
  notes[#notes + 1] = value.is_read_only and "Read-only." or nil
  return notes[1] and " # " .. table.concat(notes, " ") or ""
end

---@param signature { parameters: ApiValue[]?, returns: ApiValue[]? }
---@param first string? parameters that come before its own
---@return string
local function function_type(signature, first)
  local parameters, returns = { first }, {}
  for _, parameter in ipairs(signature.parameters) do
    parameters[#parameters + 1] = parameter.name .. ": " .. parameter.type
  end
  for index, result in ipairs(signature.returns) do
    returns[index] = result.type
  end
  return qualify(("fun(%s)%s"):format(table.concat(parameters, ", "),
    returns[1] and ": " .. table.concat(returns, ", ") or ""))
end

---@param variable string
---@param section ApiSection
---@param member ApiMember
local function add_function(variable, section, member)
  local names = {}
  add("---%s", member.doc or "")
  for index, parameter in ipairs(member.parameters) do
    names[index] = parameter.name
    add("---@param %s %s%s", parameter.name, qualify(parameter.type or "any"), describe(parameter))
  end
  for _, result in ipairs(member.returns) do
    add("---@return %s%s%s", qualify(result.type), result.name and " " .. result.name or "", describe(result))
  end
  for _, overload in ipairs(member.overloads or {}) do
    add("---@overload %s", function_type(overload, member.is_method and "self: " .. section.name or nil))
  end
  add("function %s%s%s(%s) end\n", variable, member.is_method and ":" or ".", member.name, table.concat(names, ", "))
end

---@param section ApiSection
local function add_fields(section)
  local is_script = section.name == "Script"
  for name, member in tables.sorted_pairs(section.members) do
    if not member.parameters or is_script then
      local field_type = member.parameters and function_type(member) or qualify(member.type)
      add("---@field %s %s%s", name, field_type, describe(member))
    end
  end
  for name, entry in tables.sorted_pairs(is_script and model.sections.entry.members or {}) do
    add("---@field %s %s%s", name, function_type(entry, ENTRY_PARAMETERS), describe(entry))
  end
  for _, field in ipairs(INDEX_FIELDS[section.name] or {}) do
    add("---@field %s", qualify(field))
  end
  for _, operator in ipairs(section.operators or {}) do
    add("---@operator %s", qualify(operator))
  end
end

---@param section ApiSection
local function add_class(section)
  local is_table = section.name:find("^%l") ~= nil
  local class = qualify(section.name)
  if IS_OPEN[section.name] then
    add("---@alias %s %sMembers|table\n", class, class)
    class = class .. "Members"
  end
  add("---%s", section.doc or "")
  add("---@class %s%s", class, section.parent and ": " .. qualify(section.parent) or "")
  add_fields(section)
  add(is_table and "%s = {}\n" or "local %s = {}\n", section.name)
  for _, member in tables.sorted_pairs(section.name == "Script" and {} or section.members) do
    if member.parameters then
      add_function(section.name, section, member)
    end
  end
end

add(HEADER, require("core.version"))
add(GLOBALS)
for name, section in model:each_section() do
  if section.alias then
    add("---%s\n---@alias cg.%s %s\n", section.doc, name, qualify(section.alias))
  elseif name ~= "entry" then
    add_class(section)
  end
end
return table.concat(lines, "\n")
