-- Writes the model as the manual's reference, in Markdown.
local model = require("tools.api.model")
local notation = require("tools.api.notation")
local tables = require("core.tables")

local INTRODUCTION = [[
# Reference

Every public name. `make reference` writes this page from the declarations, so change those. A type that ends in `?`
may be nil, and a value after `=` is the default.

A component's property `x` is also `cs.<kind>.get_x(block)` and `set_x(block, value)`, and its method `m` is also
`cs.<kind>.m(block, ...)`. An asset's field `x` is also its method `get_x()`, and its method `m` is also
`cs.<asset>.m(asset, ...)`.
]]

local ENTRY_DOC = "A script's functions that the engine calls. Each takes `(component, block, parent)` first."
local C_INTEGER_LIMIT = 2 ^ 31 - 1

local lines = {}

---@param format string
---@param ... any
local function add(format, ...)
  lines[#lines + 1] = format:format(...)
end

---@param ... string
local function add_row(...)
  local cells = {}
  for index, cell in ipairs { ... } do
    cells[index] = cell:gsub("|", "\\|")
  end
  add("| %s |", table.concat(cells, " | "))
end

---@param value ApiValue
---@return string
local function declare(value)
  if value.default ~= nil then
    local value_type = value.type:gsub("%?$", ""):gsub("|nil$", "")
    return ("%s: %s = %s"):format(value.name, value_type, notation.literal(value.default))
  end
  return (value.name and value.name .. ": " or "") .. value.type
end

---@param values ApiValue[]
---@return string
local function declare_all(values)
  local parts = {}
  for index, value in ipairs(values) do
    parts[index] = declare(value)
  end
  return table.concat(parts, ", ")
end

---@param field ApiMember
---@return string
local function describe_field(field)
  local min = field.min and field.min > -C_INTEGER_LIMIT and notation.literal(field.min)
  local max = field.max and field.max < C_INTEGER_LIMIT and notation.literal(field.max)
  local note = field.is_read_only and " Read-only." or min and max and (" From %s to %s."):format(min, max)
    or min and (" At least %s."):format(min) or max and (" At most %s."):format(max) or ""
  return (field.doc or "") .. note
end

---@param member ApiMember
---@return string
local function describe_function(member)
  local text = member.doc or ""
  for _, values in ipairs { member.parameters, member.returns } do
    for _, value in ipairs(values) do
      text = text .. (value.doc and (" `%s`: %s."):format(value.name, value.doc) or "")
    end
  end
  return text
end

---@param section ApiSection
---@param are_functions boolean
---@return ApiMember[]
local function list_members(section, are_functions)
  local list = {}
  for _, member in tables.sorted_pairs(section.members) do
    list[#list + 1] = not member.is_derived and (member.parameters ~= nil) == are_functions and member or nil
  end
  return list
end

---@param section ApiSection
local function add_members(section)
  local fields, functions = list_members(section, false), list_members(section, true)
  add(fields[1] and "| Field | Meaning |\n|---|---|" or "")
  for _, field in ipairs(fields) do
    add_row("`" .. declare(field) .. "`", describe_field(field))
  end
  add(functions[1] and "\n| Function | Returns | Meaning |\n|---|---|---|" or "")
  for _, member in ipairs(functions) do
    local forms = {}
    for index, form in ipairs { member, unpack(member.overloads or {}) } do
      forms[index] = ("`%s%s(%s)`"):format(member.is_method and ":" or "", member.name, declare_all(form.parameters))
    end
    add_row(table.concat(forms, "<br>"), member.returns[1] and "`" .. declare_all(member.returns) .. "`" or "",
      describe_function(member))
  end
end

---@param section ApiSection
---@return string? part nil for one that the page leaves out
local function part_of(section)
  if section.is_derived or section.class and not list_members(section, true)[1] then
    return nil
  elseif section.name:find("^cs%.") then
    return "Systems"
  elseif section.kind then
    return "Components"
  elseif section.name == "Widget" or section.parent == "Widget" then
    return "Widgets"
  end
  return tables.indices { "entry", "cg", "Block", "Conf", "Definition", "Script" }[section.name] and "Games" or "Types"
end

---@param section ApiSection
---@return string
local function title_of(section)
  return section.name == "entry" and "Entry functions" or section.name
end

local PARTS = { "Games", "Components", "Systems", "Widgets", "Types" }
local sections_by_part = { Games = {}, Components = {}, Systems = {}, Widgets = {}, Types = {} }
for _, section in model:each_section() do
  table.insert(sections_by_part[part_of(section)] or {}, section)
end

add("%s\n| Part | Holds |\n|---|---|", INTRODUCTION)
for _, part in ipairs(PARTS) do
  local links = {}
  for index, section in ipairs(sections_by_part[part]) do
    links[index] = ("[%s](#%s)"):format(title_of(section), title_of(section):lower():gsub("%.", ""):gsub(" ", "-"))
  end
  add_row(part, table.concat(links, ", "))
end
for _, part in ipairs(PARTS) do
  add("\n## %s", part)
  for _, section in ipairs(sections_by_part[part]) do
    add("\n### %s\n", title_of(section))
    add("%s%s\n", section.kind and ("`block.%s`. "):format(section.kind) or "",
      section.name == "entry" and ENTRY_DOC or section.doc or "")
    add(section.alias and "`` %s ``" or "", section.alias and section.alias:gsub("([\"'])|", "%1 | "))
    add_members(section)
  end
end
return (table.concat(lines, "\n"):gsub("\n\n+", "\n\n"):gsub("\n*$", "\n", 1))
