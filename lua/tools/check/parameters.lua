-- Holds an argument against the type that the reference declares for it.
local assets = require("core.assets")
local contents = require("tools.check.contents")
local control_names = require("core.control_names")
local errors = require("core.errors")
local findings = require("tools.check.findings")
local model = require("tools.api.model")
local specs = require("tools.check.specs")
local suggest = require("core.suggest")
local tables = require("core.tables")
local values = require("tools.check.values")

local parameters = {}

---A declared type, taken apart.
---@class Accepted
---@field types table<string, boolean> by Lua's name, and "any"
---@field choices string[]
---@field asset string? the kind of asset that a string is the path of
---@field record string? the class that lists a table's keys
---@field is_color boolean?
---@field is_key boolean?

local PLAIN = {
  number = "number", integer = "number", string = "string", boolean = "boolean", ["nil"] = "nil", any = "any",
  ["function"] = "function",
}
local LISTED_CHOICES = 10
local RECORDS = { AudioOptions = true, TweenOptions = true, Theme = true, Prop = true }

---@param accepted Accepted
---@param declared string
local function add_type(accepted, declared)
  accepted.types["nil"] = accepted.types["nil"] or declared:find("%?$") ~= nil
  declared = declared:gsub("%?$", ""):gsub("%b()%[%]", "table"):gsub("%b<>", ""):gsub("fun%(.*", "function")
  for part in declared:gsub("[()]", ""):gmatch("[^|]+") do
    local alias = model.sections[part] and model.sections[part].alias
    accepted.is_color, accepted.is_key = accepted.is_color or part == "ColorValue", accepted.is_key or part == "Key"
    if part == "Key" or part == "PadControl" then
      accepted.types.string = true
    elseif alias then
      add_type(accepted, alias)
    elseif part:find('^"') then
      table.insert(accepted.choices, part:sub(2, -2))
    elseif assets.classes[part:lower()] then
      accepted.asset = part:lower()
    else
      accepted.types[PLAIN[part] or "table"] = true
      accepted.record = (RECORDS[part] or part:find("Values$")) and part or accepted.record
    end
  end
end

---@type table<string, Accepted>
local by_declaration = {}

---@param declared string?
---@return Accepted
local function accepted_by(declared)
  declared = declared or "any"
  if not by_declaration[declared] then
    by_declaration[declared] = { types = {}, choices = {} }
    add_type(by_declaration[declared], declared)
  end
  return by_declaration[declared]
end

---@param parameter ApiValue
---@return boolean
function parameters.is_optional(parameter)
  local types = accepted_by(parameter.type).types
  return types["nil"] or types.any or parameter.default ~= nil or parameter.name == "..."
end

---Whether a value is of one of the Lua types that a parameter takes, or may be.
---@param parameter ApiValue
---@param value Value
---@return boolean
function parameters.fits(parameter, value)
  local accepted = accepted_by(parameter.type)
  local lua_type = value.type == "constant" and not value.is_loose and type(value.constant) or value.node and value.type
  return not lua_type or accepted.types[lua_type] or accepted.types.any
    or lua_type == "nil" and parameters.is_optional(parameter) or lua_type == "string" and accepted.choices[1] ~= nil
    or lua_type == "table" and parameter.type == "function"
end

---@param choices string[] too many to list in a message
---@param value Value
---@param subject string
---@param name string?
---@param user Place
local function check_long_choice(choices, value, subject, name, user)
  local known, text = tables.indices(choices), value.constant
  if not known[text] and not value.is_loose then
    local complaint = ("there is no %s %s%s"):format(name, errors.show(text), suggest.hint(text, known))
    specs.report(value, subject, complaint, user)
  end
end

---@param record string
---@param value Value
---@param subject string
local function check_record(record, value, subject)
  local members = values.members_of(record)
  for _, field in ipairs(contents.fields(value)) do
    if members[field.key] then
      parameters.check(members[field.key], field.values, subject, field)
    elseif field.is_sure and type(field.key) == "string" then
      local hint = suggest.hint(field.key, members)
      findings.add(field, ("%s takes no %s%s"):format(subject, errors.show(field.key), hint))
    end
  end
end

---@param parameter ApiValue
---@param list Value[]
---@param subject string the function's name
---@param user Place
function parameters.check(parameter, list, subject, user)
  local accepted, spec = accepted_by(parameter.type), { subject = ("%s: %s"):format(subject, parameter.name) }
  for _, value in ipairs(list) do
    local is_string = type(value.constant) == "string"
    if not parameters.fits(parameter, value) then
      findings.add(value, ("%s must be %s, not %s"):format(spec.subject, parameter.type,
        value.node and "a " .. value.type or errors.show(value.constant)), user)
    elseif is_string and accepted.asset then
      specs.check({ subject = spec.subject, type = accepted.asset }, { value }, user)
    elseif is_string and accepted.choices[LISTED_CHOICES + 1] and not accepted.types.string then
      check_long_choice(accepted.choices, value, subject, parameter.name, user)
    elseif is_string and accepted.choices[1] and not accepted.types.string then
      specs.check({ subject = spec.subject, type = "choice", choices = accepted.choices }, { value }, user)
    elseif accepted.is_color and (is_string or value.node) then
      specs.check({ subject = spec.subject, type = "color" }, { value }, user)
    elseif is_string and accepted.is_key and not value.is_loose and subject:find("^cs%.keyboard") then
      local family = subject:find("scancode") and "scancode" or "key"
      specs.report(value, subject, control_names.complain(family, value.constant), user)
    elseif value.type == "table" and accepted.record then
      check_record(accepted.record, value, subject)
    end
  end
end

return parameters
