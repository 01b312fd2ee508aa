-- Adds to the model what follows from its declarations: accessors, methods and the keys of definitions.
local notation = require("tools.api.notation")
local shapes = require("core.shapes")

-- It fills in the fields of blocks.
require("core.block")

local BLOCK = { name = "block", type = "Block" }

---@param member ApiMember
---@param changes table
---@return ApiMember
local function derive(member, changes)
  for key, value in pairs(member) do
    if changes[key] == nil then
      changes[key] = value
    end
  end
  return changes
end

---The same function with another first parameter, or with none.
---@param member ApiMember
---@param first ApiValue?
---@return ApiMember
local function rebind(member, first)
  ---@param parameters ApiValue[]
  ---@return ApiValue[]
  local function change(parameters)
    return first and { first, unpack(parameters) } or { unpack(parameters, 2) }
  end

  local overloads = {}
  for index, overload in ipairs(member.overloads or {}) do
    overloads[index] = { parameters = change(overload.parameters), returns = overload.returns }
  end
  return derive(member, { parameters = change(member.parameters), overloads = overloads, is_method = not first })
end

---Adds the class of the tables that give a class's fields their first values.
---@param model ApiModel
---@param class ApiSection
---@return string name
local function add_values(model, class)
  local values = model:section(class.name .. "Values")
  values.doc, values.is_derived, values.parent = class.doc, true, class.parent and class.parent .. "Values"
  for _, member in pairs(class.members) do
    if member.type and not member.is_read_only then
      model:add(values.name, derive(member, { type = notation.optional(member.type) }))
    end
  end
  return values.name
end

---@param model ApiModel
---@param system ApiSection
---@param class ApiSection
local function add_kind(model, system, class)
  for name, member in pairs(class.members) do
    if member.parameters then
      model:add(system.name, derive(rebind(member, BLOCK), { is_derived = true }))
    else
      local value = { name = name, type = member.type, min = member.min, max = member.max }
      model:add(system.name,
        { name = "get_" .. name, doc = member.doc, parameters = { BLOCK }, returns = { value }, is_derived = true })
      if not member.is_read_only then
        model:add(system.name,
          { name = "set_" .. name, doc = member.doc, parameters = { BLOCK, value }, returns = {}, is_derived = true })
      end
    end
  end
  local values = add_values(model, class)
  model:add(class.name, { name = "block", type = "Block", doc = "Its block.", is_read_only = true, is_derived = true })
  model:add("Block", { name = class.kind, type = class.name, doc = class.doc, is_read_only = true, is_derived = true })
  model:add("Definition", { name = class.kind, type = values .. "|boolean|nil", doc = class.doc, is_derived = true })
end

---A function that takes the asset first is its method, and `get_x` gives it the field `x`.
---@param model ApiModel
---@param system ApiSection
---@param class ApiSection
local function add_asset(model, system, class)
  for name, member in pairs(system.members) do
    local first, second = unpack(member.parameters or {})
    if first and first.name ~= "path" and first.type:match("^%a+") == class.name then
      model:add(class.name, rebind(member))
      member.is_derived = true
      local field = name:match("^get_(.*)")
      if field and (not second or second.type == notation.optional(second.type)) then
        model:add(class.name, {
          name = field, type = member.returns[1].type, doc = member.doc,
          is_read_only = not system.members["set_" .. field] or nil,
        })
        class.members[name].is_derived = not second
      end
    end
  end
end

---@param model ApiModel
return function(model)
  model:section("Systems").doc, model:section("Systems").is_derived = "The table `cs`.", true
  for _, section in model:each_section() do
    local class, system = model.sections[section.class], section.name:match("^cs%.(.*)")
    if system then
      model:add("Systems", { name = system, type = section.name, doc = section.doc, is_read_only = true })
    end
    if class then
      (class.kind and add_kind or add_asset)(model, section, class)
    elseif section.name == "Widget" or section.parent == "Widget" then
      add_values(model, section)
    end
  end
  for _, name in ipairs(shapes.SETTINGS) do
    local field = model.sections.Block.members[name]
    model:add("Definition", derive(field, { type = notation.optional(field.type) }))
  end
  for name, field in pairs(model.sections.Block.members) do
    field.is_read_only = field.is_read_only or shapes.fields[name] and not shapes.fields[name].set or nil
  end
end
