-- Adds what the C headers and property tables declare to the model. It mirrors core/bindings.lua.
local api = require("generated.api")
local assets = require("core.assets")
local bindings = require("core.bindings")
local native_kind = require("core.native_kind")
local notation = require("tools.api.notation")

local RESULTS = { double = "number", int = "integer", bool = "boolean", Block = "Block?", ["const char *"] = "string" }

---@param parameter Parameter
---@param following Parameter?
---@return ApiValue
local function describe_input(parameter, following)
  local spec = bindings.spec_for(parameter, "")
  local default = not spec.optional and parameter.default or nil
  spec.optional = parameter.default ~= nil
  if following and following.name == parameter.name .. "_length" then
    spec.type = "string|number"
  end
  return { name = parameter.name, type = notation.type_of(spec), default = default and load("return " .. default)() }
end

---@param c_type string
---@return ApiValue[]
local function describe_result(c_type)
  local class, choices = assets.classes[c_type], api.enums[c_type]
  if c_type == "Outcome" then
    return { { type = "true?" }, { type = "string?", name = "message" } }
  end
  local value_type = class and notation.class_name(class.name) or choices and notation.union(choices) or RESULTS[c_type]
  return { value_type and { type = value_type } }
end

---Adds a form of the function in which other parameters stand for its last.
---@param member ApiMember
---@param ... ApiValue
local function add_spread(member, ...)
  local parameters = { unpack(member.parameters, 1, #member.parameters - 1) }
  table.move({ ... }, 1, select("#", ...), #parameters + 1, parameters)
  member.overloads = { { parameters = parameters, returns = member.returns } }
end

---@param name string
---@param public table a function's part of generated/api.lua
---@return ApiMember
local function describe_function(name, public)
  local member = { name = name, doc = public.doc, parameters = {}, returns = describe_result(public.returns) }
  for index, parameter in ipairs(public.parameters) do
    local following, output = public.parameters[index + 1], parameter.type:match("^(%l+) %*$")
    if parameter.type == "Self" then
      member.is_method = true
    elseif output then
      table.insert(member.returns, { name = parameter.name, type = RESULTS[output] })
    elseif parameter.type == "const double *" then
      table.insert(member.parameters, { name = parameter.name, type = "number[]" })
      add_spread(member, { name = "...", type = "number" })
    elseif parameter.type ~= "size_t" then
      table.insert(member.parameters, describe_input(parameter, following))
    end
    if parameter.type == "const Color *" and not following then
      add_spread(member, { name = "r", type = "number" }, { name = "g", type = "number" },
        { name = "b", type = "number" }, { name = "a", type = "number?" })
    end
  end
  return member
end

---@param model ApiModel
---@param declaration table a kind or an asset of generated/api.lua
---@return ApiSection
local function add_class(model, declaration)
  local class, system = model:section(notation.class_name(declaration.name)), model:section("cs." .. declaration.name)
  class.doc, system.doc, system.class = declaration.doc, declaration.doc, class.name
  return class
end

---@param model ApiModel
return function(model)
  for _, declaration in ipairs(api.assets) do
    add_class(model, declaration)
  end
  for _, declaration in ipairs(api.kinds) do
    local class = add_class(model, declaration)
    class.kind = declaration.name
    for _, spec in ipairs(native_kind.new(declaration).properties) do
      model:add(class.name, notation.field(spec.name, spec))
    end
  end
  for _, declaration in ipairs(api.functions) do
    if declaration.public then
      local system, name = declaration.name:match("^(.-)_(.*)$")
      local member = describe_function(name, declaration.public)
      model:add(member.is_method and notation.class_name(system) or "cs." .. system, member)
      model:section("cs." .. system).doc = model:section("cs." .. system).doc or api.extra_headers[system .. ".h"]
    end
  end
end
