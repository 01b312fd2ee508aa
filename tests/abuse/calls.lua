-- Good calls of everything public, as source: from the declarations, from what `cs` holds, and from examples.lua.
local api = require("api")
local examples = require("examples")
local world = require("world")

local calls = {}

local BY_TYPE = { Self = "BLOCK", Block = "BLOCK", bool = "true", ["const Color *"] = "{ 1, 0, 0, 1 }",
  ["const char *"] = '"a"', ["const double *"] = "{ 0, 0, 0.5, 0, 1, 1 }", double = "1", int = "1" }
for _, asset in ipairs(api.assets) do
  BY_TYPE[asset.c_type .. " *"] = asset.name:upper()
end
for name, choices in pairs(api.enums) do
  BY_TYPE[name] = ("%q"):format(choices[1])
end

-- For strings, and for the parameters of functions in Lua. Any other gets 1.
local BY_NAME = {
  block = "BLOCK", owner = "BLOCK", component = "BLOCK.script", action = '"jump"', path = '"tiles.png"',
  layer = '"walls"', group = '"effects"', groups = '{ "default" }', clip = '"idle"', next = '"idle"', text = '"a b"',
  name = '"a"', slot = '"a"', bytes = '"a"', folder = '""', font = "FONT", pixels = "PIXELS", sheet = "SHEET",
}

local function from_declaration(declaration)
  local arguments = {}
  for _, parameter in ipairs(declaration.public.parameters) do
    arguments[#arguments + 1] = parameter.type == "const char *" and BY_NAME[parameter.name] or BY_TYPE[parameter.type]
  end
  return arguments
end

local function from_function(action)
  local info, arguments = debug.getinfo(action, "u"), {}
  for index = 1, info.nparams do
    arguments[index] = BY_NAME[debug.getlocal(action, index)] or "1"
  end
  arguments[#arguments + 1] = info.isvararg and "nil" or nil
  return arguments
end

local declarations = {}
for _, declaration in ipairs(api.functions) do
  declarations[declaration.name] = declaration.public and declaration or nil
end

local function source_of(value)
  if type(value) == "string" and value ~= "" then
    return ("%q"):format(value)
  end
  local has_length, length = pcall(function() return #value end)
  return has_length and ("{ %s}"):format(("1, "):rep(length)) or "1"
end

-- A value takes one way into a new component, and another into one that is running.
local function property_calls(kind, name, value)
  local function fill(template)
    return (template:gsub("%$(%a+)", { kind = kind, name = name, value = source_of(value) }))
  end
  return {
    fill "BLOCK.$kind.$name = $value",
    fill "cs.$kind.set_$name(BLOCK, $value)",
    fill "STAGE:spawn { $kind = { $name = $value } }",
    type(value) ~= "string" and type(value) ~= "boolean" and fill "TWEEN.$kind { $name = $value }" or nil,
  }
end

local function function_calls(system, name, action)
  local declaration, property = declarations[system .. "_" .. name], name:match("^set_(.*)")
  local is_property, value = pcall(function() return world.names.BLOCK[system][property] end)
  if property and is_property and not declaration then
    return property_calls(system, property, value)
  end
  local arguments = declaration and from_declaration(declaration) or from_function(action)
  return { ("cs.%s.%s(%s)"):format(system, name, table.concat(arguments, ", ")) }
end

-- The names of the systems, and of the other groups of examples.
function calls.groups()
  local groups = {}
  for name in cg.sorted_pairs(cs) do
    groups[#groups + 1] = name
  end
  for name in cg.sorted_pairs(examples) do
    groups[#groups + 1] = not rawget(cs, name) and name or nil
  end
  return groups
end

-- A function with an example gets no call made up for it.
function calls.of(group)
  local list = { unpack(examples[group] or {}) }
  local written = table.concat(list)
  for name, action in cg.sorted_pairs(rawget(cs, group) or {}) do
    if type(action) == "function" and not written:find(("cs%%.%s%%.%s ?[({]"):format(group, name)) then
      local more = function_calls(group, name, action)
      table.move(more, 1, #more, #list + 1, list)
    end
  end
  return list
end

local PLACES = { '"_*"', "%f[%w_.-]%-?%d[%w.]*%-?%d*", "%f[%w_]%u[%w_]+%f[^%w_.:%[]", "%f[%w_]true", "%f[%w_]nil",
  "%f[%w_]BLOCK%.%l+%f[,)]" }

-- The values in a call's source, each as its first and last byte. Tables and their contents both count.
function calls.find_places(source)
  local places = {}
  local blanked = source:gsub('"[^"]*"', function(text) return '"' .. ("_"):rep(#text - 2) .. '"' end)
  for _, pattern in ipairs(PLACES) do
    for first, after in blanked:gmatch("()" .. pattern .. "()") do
      places[#places + 1] = { first, after - 1 }
    end
  end
  for first in blanked:gmatch("[(,={] ?(){") do
    places[#places + 1] = { first, select(2, blanked:find("%b{}", first)) }
  end
  return places
end

return calls
