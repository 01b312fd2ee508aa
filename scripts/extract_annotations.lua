-- extract_annotations.lua MODULE.lua...
-- Prints, as a Lua module, the public declarations among the engine's LuaCATS annotations.
-- docs/c-systems.md says what makes one public, and lua/tools/api/model.lua reads the result.
local serialize = dofile("scripts/lua_source.lua")

local declarations = {}

---Splits off the type that a text starts with. A type has spaces only in brackets, or after `:` or `,`.
---@param text string
---@return string type
---@return string rest
local function take_type(text)
  local depth = 0
  for place, character in text:gmatch("()(.)") do
    depth = depth + (character:find("[({<%[]") and 1 or character:find("[)}>%]]") and -1 or 0)
    if character == " " and depth == 0 and not text:find("^[:,]", place - 1) then
      return text:sub(1, place - 1), text:sub(place + 1)
    end
  end
  return text, ""
end

---@param name string?
---@param annotation string a type, and what is said of it
---@return table
local function new_value(name, annotation)
  local value_type, doc = take_type(annotation)
  return { name = name, type = value_type, doc = doc ~= "" and doc or nil }
end

---@param function_type string such as `fun(x: number): boolean`
---@return table signature
local function read_signature(function_type)
  local inside, results = function_type:match("^fun(%b()):? ?(.*)$")
  local signature = { parameters = {}, returns = {} }
  for name, value_type in inside:sub(2, -2):gmatch("([%w_.]+): ([^,]+)") do
    table.insert(signature.parameters, { name = name, type = value_type })
  end
  for value_type in results:gmatch("[^, ]+") do
    table.insert(signature.returns, value_type == "..." and { name = "...", type = "number" } or { type = value_type })
  end
  return signature
end

---@param lines string[] of one comment, less their dashes
---@return table<string, any> comment its `doc`, and a list for each tag
local function read_comment(lines)
  local comment, doc = { api = {}, alias = {}, class = {}, field = {}, operator = {}, overload = {} }, {}
  comment.param, comment["return"] = {}, {}
  for _, line in ipairs(lines) do
    local tag, rest = line:match("^@(%a+) ?(.*)$")
    if comment[tag] then
      table.insert(comment[tag], rest)
    elseif not tag then
      doc[#doc + 1] = line
    end
  end
  comment.doc = doc[1] and table.concat(doc, " ")
  return comment
end

---@param path string such as `cs.draw.text` or `Block:spawn`
---@param declaration table
local function declare(path, declaration)
  local owner, separator, rest = path:match("^(cs%.[%w_]+)(%.?)(.*)$")
  if not owner then
    owner, separator, rest = path:match("^([%w_]+)([.:]?)(.*)$")
  end
  declaration.owner, declaration.is_method = owner, separator == ":" or nil
  declaration.name, declaration.parameter = rest:match("^[^.]+"), rest:match("%.(.+)")
  declarations[#declarations + 1] = declaration
end

---@param path string
---@param comment table
---@param code string the line that begins the function
local function declare_function(path, comment, code)
  local described, declaration = {}, { doc = comment.doc, parameters = {}, returns = {}, overloads = {} }
  for _, annotation in ipairs(comment.param) do
    local name, rest = annotation:match("^(%S+) (.*)$")
    described[name] = new_value(name, rest)
  end
  for name in code:match("%((.*)%)"):gmatch("[^, ]+") do
    table.insert(declaration.parameters, described[name] or { name = name })
  end
  if path:find(":") and not code:find(":") then
    table.remove(declaration.parameters, 1)
  end
  for index, annotation in ipairs(comment["return"]) do
    local value = new_value(nil, annotation)
    value.name, value.doc = (value.doc or ""):match("^%S+"), (value.doc or ""):match(" (.+)")
    declaration.returns[index] = value
  end
  for index, annotation in ipairs(comment.overload) do
    declaration.overloads[index] = read_signature(annotation)
  end
  declare(path, declaration)
end

---A bare `@api` makes all of a class or an alias public.
---@param comment table
local function declare_type(comment)
  local name, alias = (comment.alias[1] or comment.class[1]):match("^(%w+) ?(.*)$")
  declare(name, { doc = comment.doc, alias = comment.alias[1] and alias })
  for _, annotation in ipairs(comment.field) do
    local field, rest = annotation:match("^(%S+) (.*)$")
    declare(name .. "." .. field, new_value(nil, rest))
  end
end

---@param tag string what follows `@api`: NAME [TYPE | in VARIABLE...] [# DOC]
---@param comment table
---@param code string the line after the comment
---@param prefixes table<string, string> for each variable whose functions are public, how their names start
local function read_tag(tag, comment, code, prefixes)
  local path, rest = tag:gsub(" # .*", ""):match("^(%S*) ?(.*)$")
  local doc = tag:match(" # (.*)") or comment.doc
  if path == "" then
    declare_type(comment)
  elseif rest:find("^in ") then
    declare(path, { doc = doc, operators = comment.operator })
    for variable in rest:sub(4):gmatch("%S+") do
      prefixes[variable] = path .. (path:find("^%u") and ":" or ".")
    end
  elseif rest:find("^fun%(") then
    local signature = read_signature(rest)
    declare(path, { doc = doc, parameters = signature.parameters, returns = signature.returns })
  elseif rest == "" and not tag:find(" # ") and code:find("function [%w_.:]+%(") then
    declare_function(path, comment, code)
  else
    declare(path, { doc = doc, type = rest ~= "" and rest or nil })
  end
end

---@param path string
local function read_module(path)
  local system = path:match("^lua/systems/(%w+)[%w_]*%.lua$")
  local prefixes = system and { system = "cs." .. system .. ".", [system] = "cs." .. system .. "." } or {}
  local lines = {}
  for line in io.lines(path) do
    local text = line:match("^ *%-%-%-(.*)$")
    lines[#lines + 1] = text
    if not text then
      local comment = read_comment(lines)
      local is_private = comment.api[1] == "none"
      for _, tag in ipairs(is_private and {} or comment.api) do
        read_tag(tag, comment, line, prefixes)
      end
      local variable, name = line:match("^ *function ([%w_.]+)[.:](%a[%w_]*)%(")
      if prefixes[variable] and not is_private then
        declare_function(prefixes[variable] .. name, comment, line)
      end
      lines = {}
    end
  end
end

for _, path in ipairs(arg) do
  local ok, message = pcall(read_module, path)
  assert(ok, ("%s: can't read its annotations: %s"):format(path, message))
end
print("return " .. serialize(declarations))
