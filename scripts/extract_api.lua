-- extract_api.lua OUTPUT_FOLDER HEADER...
-- Reads the declarations marked as runtime/base/api.h describes. Writes api.lua, which describes
-- them to the engine's Lua, and api.c, which holds their addresses in the same order.
local direct_calls = dofile("scripts/direct_calls.lua")
local serialize = dofile("scripts/lua_source.lua")

local output_folder = arg[1]
local headers = { unpack(arg, 2) }

local api = { functions = {}, kinds = {}, assets = {}, enums = {}, extra_headers = {} }
local type_declarations = {}
local addresses = {}

---@param text string
---@return string
local function trim(text)
  return (text:gsub("%s+", " "):match("^ ?(.-) ?$"))
end

---@param expression string
---@return integer
local function add_address(expression)
  addresses[#addresses + 1] = expression
  return #addresses - 1
end

---Splits "const char *path" into its type and its name.
---@param declaration string
---@return string type
---@return string name
local function split_declarator(declaration)
  local c_type, name = trim(declaration):match("^(.-)([%w_]+)$")
  return trim(c_type), name
end

---@param text string
---@param is_public boolean
---@param doc string
local function add_function(text, is_public, doc)
  local head, parameter_list = text:match("^(.-)%((.*)%);$")
  local returns, name = split_declarator(head)
  local parameters, types = {}, {}
  for declaration in (parameter_list == "void" and "" or parameter_list):gmatch("[^,]+") do
    local c_type, parameter = split_declarator((declaration:gsub("OR%b()", "")))
    local default = declaration:match("OR%((.*)%)")
    parameters[#parameters + 1] = { name = parameter, type = c_type, default = default }
    types[#types + 1] = c_type
  end
  api.functions[#api.functions + 1] = {
    name = name,
    address = add_address("(const void *)" .. name),
    pointer_type = ("%s (*)(%s)"):format(returns, table.concat(types, ", ")),
    public = is_public and { returns = returns, parameters = parameters, doc = doc } or nil,
  }
end

---An enum's values are known to scripts by their names, less the enum's own, in lower case.
---@param text string
local function add_type(text)
  type_declarations[#type_declarations + 1] = text
  local name, body = text:match("^typedef enum (%w+) {(.*)}")
  if name and not body:find("=") then
    local prefix = name:gsub("(%l)(%u)", "%1_%2"):upper() .. "_"
    api.enums[name] = {}
    for constant in body:gmatch("[%w_]+") do
      assert(constant:sub(1, #prefix) == prefix, constant .. " must start with " .. prefix)
      table.insert(api.enums[name], constant:sub(#prefix + 1):lower())
    end
  end
end

---@param text string
---@param doc string
local function add_declaration(text, doc)
  local kind = text:match("^KIND%((%w+)%)")
  local asset_type, asset = text:match("^ASSET%((%w+), (%w+)%)")
  local mark, rest = text:match("^(%u+) (.*)$")
  if kind then
    table.insert(api.kinds, { name = kind, doc = doc, address = add_address("&" .. kind .. "_kind") })
  elseif asset then
    add_type(("typedef struct %s %s;"):format(asset_type, asset_type))
    local address = add_address("&" .. asset .. "_asset_type")
    table.insert(api.assets, { name = asset, c_type = asset_type, doc = doc, address = address })
  elseif rest and (rest:find("^typedef ") or rest:find("^enum ")) then
    add_type(rest)
  else
    add_function(assert(rest, "a system's name has only letters and digits"), mark == "API", doc)
  end
end

---@param included string
---@return string?
local function find_header(included)
  for _, path in ipairs(headers) do
    if path:sub(-#included - 1) == "/" .. included then
      return path
    end
  end
end

local has_read = {}

---Follows includes first, so that each type is declared before its use.
---@param path string?
local function read_header(path)
  if not path or has_read[path] then
    return
  end
  has_read[path] = true
  local doc, text = "", nil
  for line in io.lines(path) do
    local included = line:match('^#include "(.*)"')
    if included then
      read_header(find_header(included))
    end
    if text or line:find("^API ") or line:find("^ENGINE ") or line:find("^KIND%(") or line:find("^ASSET%(") then
      text = trim((text or "") .. " " .. line:gsub("//.*", ""))
      if text:find(";$") and not text:gsub("%b{}", ""):find("{") then
        local ok, message = pcall(add_declaration, text, trim(doc))
        assert(ok, ("%s: can't read `%s`: %s"):format(path, text, message))
        doc, text = "", nil
      end
    else
      doc = line:find("^//") and doc .. line:sub(3) or ""
    end
  end
end

---@param name string
---@param text string
local function write(name, text)
  local file = assert(io.open(output_folder .. "/" .. name, "w"))
  assert(file:write(text))
  assert(file:close())
end

local includes = {}
for _, path in ipairs(headers) do
  read_header(path)
  if not path:find("^runtime/") then
    -- Its first line is the doc of a system that has no KIND.
    api.extra_headers[path:match("[^/]*$")] = (io.lines(path)() or ""):match("^// (.*%S)") or ""
  end
  includes[#includes + 1] = ('#include "%s"\n'):format(path)
end
api.types = table.concat(type_declarations, "\n")
write("api.lua", "return " .. serialize(api) .. "\n")
write("api.c", ("%s\nconst void *const api_addresses[] = {\n%s\n};\n\n%s"):format(
  table.concat(includes), table.concat(addresses, ",\n"), direct_calls(api.functions)))
