-- Makes the checked Lua function for a C function marked API, from its declaration alone.
-- docs/c-systems.md lists the types that a declaration may use.
local api = require("generated.api")
local assets = require("core.assets")
local codegen = require("core.codegen")
local errors = require("core.errors")
local ffi = require("ffi")
local host = require("host")
local lists = require("core.lists")
local marshal = require("core.marshal")
local native = require("core.native")
local types = require("core.types")
local world = require("core.world")

local bindings = {}

---@class Parameter
---@field name string
---@field type string as C spells it
---@field default string?

---@class BoundFunction
---@field code Code
---@field subject string
---@field specs Spec[]
---@field names string[] the Lua function's parameters
---@field arguments string[] source for the C function's
---@field results string[] source for what it returns through pointers
---@field id string source for the block concerned
---@field is_direct boolean whether the C function is called as a lua_CFunction, and so returns those

local SCALARS = {
  double = { type = "number" },
  int = { type = "integer", min = -2 ^ 31, max = 2 ^ 31 - 1 },
  bool = { type = "boolean" },
  Block = { type = "block" },
  ["const char *"] = { type = "string" },
  ["const Color *"] = { type = "color" },
}

local OUTPUTS = { ["double *"] = "double[1]", ["int *"] = "int[1]", ["bool *"] = "bool[1]" }

---@param parameter Parameter
---@param subject string
---@return Spec
function bindings.spec_for(parameter, subject)
  local class, choices = assets.classes[parameter.type], api.enums[parameter.type]
  local base = SCALARS[parameter.type] or class and { type = class.name } or choices and { type = "choice" }
  assert(base, ("%s: scripts can't pass a %s"):format(subject, parameter.type))
  return {
    type = base.type,
    min = base.min,
    max = base.max,
    choices = choices,
    name = parameter.name,
    subject = ("%s: %s"):format(subject, parameter.name),
    optional = parameter.default == "NULL" or parameter.default == "NAN",
  }
end

---@param binding BoundFunction
---@param kind Kind
local function add_self(binding, kind)
  binding.id = "id"
  binding.names[1], binding.arguments[1] = "block", "slot"
  kind.add_locate(binding.code, "subject")
end

---@param binding BoundFunction
---@param parameter Parameter
---@param following Parameter?
local function add_input(binding, parameter, following)
  local code, spec = binding.code, bindings.spec_for(parameter, binding.subject)
  local value = "_" .. parameter.name
  table.insert(binding.specs, spec)
  table.insert(binding.names, value)
  table.insert(binding.arguments, value)
  local fields = { value = value, spec = ("specs[%d]"):format(#binding.specs), id = binding.id }
  local has_length = following and following.name == parameter.name .. "_length"

  if parameter.default and not spec.optional then
    code:add(('if type($value) == "nil" then $value = %s end'):format(parameter.default), fields)
  end
  if spec.type == "color" and not following then
    table.insert(binding.names, "green, blue, alpha")
    fields.rest = ", green, blue, alpha"
  elseif has_length then
    spec.is_binary = true
    code:add('if type($value) == "number" then $value = "" .. $value end', fields)
  end
  marshal.add(code, spec, fields)
  if parameter.default == "NAN" then
    code:add("$value = $value or 0 / 0", fields)
  elseif spec.optional and spec.choices then
    code:add("$value = $value or -1", fields)
  end
end

-- A short list given as arguments is stored with no loop and no table.
local SPREAD_NUMBERS = [[
  local $value_count
  if type($value) == "number" and select("#", ...) == 0 and $all_finite then
    $value_count = n8 and 8 or n7 and 7 or n6 and 6 or n5 and 5 or n4 and 4 or n3 and 3 or n2 and 2 or 1
    spread[0], spread[1], spread[2], spread[3] = $value, n2 or 0, n3 or 0, n4 or 0
    spread[4], spread[5], spread[6], spread[7] = n5 or 0, n6 or 0, n7 or 0, n8 or 0
    $value = spread
  else
    local given = type($value) == "number" and { $value, n2, n3, n4, n5, n6, n7, n8, ... } or $value
    $value, $value_count = to_scratch(given, given ~= $value)
    if not $value then reject($spec, given, $id) end
  end]]

---The last parameter may be a list of numbers: a table, or the rest of the arguments.
---@param binding BoundFunction
---@param parameter Parameter
local function add_numbers(binding, parameter)
  local value, tests = "_" .. parameter.name, {}
  table.insert(binding.specs, { type = "numbers", subject = ("%s: %s"):format(binding.subject, parameter.name) })
  table.insert(binding.names, value .. ", n2, n3, n4, n5, n6, n7, n8, ...")
  table.insert(binding.arguments, value)
  for place = 2, 8 do
    local previous = place == 2 and value or "n" .. place - 1
    local test = '(n# == nil or %s and type(n#) == "number" and n# - n# == 0)'
    tests[#tests + 1] = test:format(previous):gsub("#", place)
  end
  binding.code:use { spread = ffi.new("double[8]"), to_scratch = lists.to_scratch }
  binding.code:use { reject = types.reject, select = select }
  binding.code:add(SPREAD_NUMBERS, {
    value = value, value_count = value .. "_count", spec = ("specs[%d]"):format(#binding.specs), id = binding.id,
    all_finite = ("%s - %s == 0 and "):format(value, value) .. table.concat(tests, " and "),
  })
end

---@param binding BoundFunction
---@param c_type string
local function add_output(binding, c_type)
  local name = "output_" .. #binding.results
  if binding.is_direct then
    return table.insert(binding.results, name)
  end
  binding.code:use { [name] = ffi.new(OUTPUTS[c_type]) }
  table.insert(binding.arguments, name)
  table.insert(binding.results, name .. "[0]")
end

---@param subject string
---@param id integer?
local function fail(subject, id)
  errors.raise("%s: %s%s", subject, native.last_error(), world.mention(id))
end

---@param binding BoundFunction
---@param returns string
local function add_call(binding, returns)
  local code, class = binding.code, assets.classes[returns]
  code:use { native = native, fail = fail }
  local returned = binding.is_direct and { "result", unpack(binding.results) } or { "result" }
  code:add(("local %s = call(%s)"):format(table.concat(returned, ", "), table.concat(binding.arguments, ", ")))
  local result = "result"
  if returns == "Status" then
    code:add("if not result then fail(subject, $id) end", { id = binding.id })
  elseif returns == "Outcome" then
    code:add("if not result then return nil, native.last_error() end")
  elseif class then
    code:use { handle = assets.handle, class = class }
    code:add("if result == nil then fail(subject, $id) end", { id = binding.id })
    result = "handle(class, result)"
  elseif api.enums[returns] then
    code:use { result_names = api.enums[returns], tonumber = tonumber }
    result = "result_names[tonumber(result) + 1]"
  elseif returns == "Block" then
    code:use { blocks = world.blocks }
    result = "blocks[result]"
  elseif returns == "const char *" then
    result = "native.string(result)"
  end
  if returns ~= "void" and returns ~= "Status" then
    table.insert(binding.results, 1, result)
  end
  code:add("return " .. table.concat(binding.results, ", "))
end

---@param declaration table a function of generated/api.lua
---@param subject string its name in cs
---@param kind Kind? the kind of the same name as its system
---@return function
function bindings.make(declaration, subject, kind)
  local code = codegen.new(subject)
  local direct = codegen.is_interpreted and host.direct_functions[declaration.name] or nil
  ---@type BoundFunction
  local binding = {
    code = code, subject = subject, specs = {}, names = {}, arguments = {}, results = {}, id = "nil",
    is_direct = direct ~= nil,
  }
  code:use { call = direct or native[declaration.name], subject = subject, specs = binding.specs }
  local parameters = declaration.public.parameters
  for index, parameter in ipairs(parameters) do
    if parameter.type == "Self" then
      add_self(binding, assert(kind, subject .. " takes a Self, but there is no such KIND"))
    elseif parameter.type == "size_t" then
      table.insert(binding.arguments, parameter.name:find("_count$") and "_" .. parameter.name
        or "#_" .. parameters[index - 1].name)
    elseif parameter.type == "const double *" then
      add_numbers(binding, parameter)
    elseif OUTPUTS[parameter.type] then
      add_output(binding, parameter.type)
    else
      add_input(binding, parameter, parameters[index + 1])
    end
  end
  add_call(binding, declaration.public.returns)
  return code:run_as_function(binding.names)
end

return bindings
