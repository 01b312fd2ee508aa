-- The public interface as data, gathered from the declarations in C and in Lua. Types are in LuaCATS's words.
local tables = require("core.tables")

---A parameter, a result or a field.
---@class ApiValue
---@field name string?
---@field type string? ends in ? if it may be nil
---@field doc string?
---@field default any
---@field min number?
---@field max number?
---@field is_read_only boolean?

---A field, or with `parameters` a function.
---@class ApiMember: ApiValue
---@field parameters ApiValue[]? a method's are less its object
---@field returns ApiValue[]?
---@field overloads { parameters: ApiValue[], returns: ApiValue[] }[]?
---@field is_method boolean?
---@field is_derived boolean? it is another way to reach a member of a class

---A table such as "cs.draw" or "cg", a class such as "Sprite", an alias, or "entry" for the entry functions.
---@class ApiSection
---@field name string
---@field doc string?
---@field members table<string, ApiMember>
---@field alias string? the type that it stands for
---@field parent string? a class that it extends
---@field operators string[]?
---@field kind string? the kind of component that the class is
---@field class string? the class of a system's components or assets
---@field is_derived boolean? it only lists what other sections declare

---@class ApiModel
---@field sections table<string, ApiSection>
local Model = {}
Model.__index = Model

---@param name string
---@return ApiSection
function Model:section(name)
  self.sections[name] = self.sections[name] or { name = name, members = {} }
  return self.sections[name]
end

---@param section_name string
---@param member ApiMember
function Model:add(section_name, member)
  self:section(section_name).members[member.name] = member
end

---@return fun(): string, ApiSection
function Model:each_section()
  return tables.sorted_pairs(self.sections)
end

---A function of C's that Lua wraps keeps C's declaration, unless Lua's has a doc. Even then its parameters of the same
---name keep their types.
---@param member ApiMember
---@param earlier ApiMember
---@return ApiMember
local function merge(member, earlier)
  if not member.doc then
    earlier.overloads = member.overloads and member.overloads[1] and member.overloads or earlier.overloads
    return earlier
  end
  for index, parameter in ipairs(member.parameters or {}) do
    local same = earlier.parameters and earlier.parameters[index]
    member.parameters[index] = same and same.name == parameter.name and same or parameter
  end
  return member
end

---@param model ApiModel
---@param declaration table from generated/annotations.lua
local function add_annotated(model, declaration)
  local section, name = model:section(declaration.owner), declaration.name
  declaration.owner = nil
  if declaration.parameter then
    for _, parameter in ipairs(section.members[name].parameters) do
      parameter.type = parameter.name == declaration.parameter and declaration.type or parameter.type
    end
  elseif name then
    section.members[name] = section.members[name] and merge(declaration, section.members[name]) or declaration
  else
    section.doc = section.doc or declaration.doc
    section.alias, section.operators = declaration.alias, declaration.operators
  end
end

local model = setmetatable({ sections = {} }, Model)
require("tools.api.from_c")(model)
for _, declaration in ipairs(require("generated.annotations")) do
  add_annotated(model, declaration)
end
require("tools.api.from_specs")(model)
require("tools.api.derived")(model)
return model
