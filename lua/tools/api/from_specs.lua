-- Adds to the model what the engine's Lua declares as data: settings, events, widgets and lists of names.
local conf = require("core.conf")
local control_names = require("core.control_names")
local eases = require("systems.tween.eases")
local events = require("core.events")
local notation = require("tools.api.notation")
local tables = require("core.tables")
local types = require("core.types")
local widget = require("systems.ui.widget")

-- It loads every class of widget.
require("systems.ui.api")

local FAMILIES = { key = "Key", scancode = "Key", ["pad button"] = "PadControl", ["pad axis"] = "PadControl" }

---@param model ApiModel
local function add_names(model)
  ---@param names table<string, any>
  ---@return string
  local function union(names)
    return notation.union(tables.sorted_keys(names))
  end

  model:section("EaseName").alias = union(eases)
  model:section("EventName").alias = union(events.arguments)
  model:section("PropType").alias = union(types.by_name)
  model:section("Key").alias = union(control_names.names_of("key")) .. "|string"
  model:section("PadControl").alias = union(control_names.names_of("pad control")) .. "|string"
end

---@param model ApiModel
local function add_events(model)
  local entries = model:section("entry").members
  for name, arguments in pairs(events.arguments) do
    local entry = entries["on_" .. name] or { name = "on_" .. name }
    entry.parameters, entry.returns = {}, { { type = "boolean?", name = "is_consumed" } }
    for index, spec in ipairs(arguments) do
      entry.parameters[index] = { name = spec.name, type = FAMILIES[spec.family] or spec.type }
    end
    model:add("entry", entry)
  end
end

---@param model ApiModel
local function add_widgets(model)
  for name, class in pairs(widget.classes) do
    local section = model:section(notation.class_name(name))
    section.parent = "Widget"
    for key, spec in pairs(class.props) do
      local field, common = notation.field(key, spec), widget.COMMON_PROPS[key]
      field.type = key:find("^on_") and "function|string|nil" or field.type
      model:add(common and common.doc == spec.doc and "Widget" or section.name, field)
    end
    if name ~= "menu" then
      local values = section.name .. (class.props.text and "Values|string" or "Values")
      model:add("cs.ui", {
        name = name, doc = section.doc, returns = { { type = section.name } },
        parameters = { { name = "definition", type = values } },
      })
    end
  end
end

---@param model ApiModel
return function(model)
  for name, spec in pairs(conf.KEYS) do
    local field = notation.field(name, spec)
    field.type = notation.optional(field.type)
    model:add("Conf", field)
  end
  add_names(model)
  add_events(model)
  add_widgets(model)
end
