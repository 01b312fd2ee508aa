-- embed.lua modules|assets OUTPUT.c NAME=FILE...
-- Writes the list that runtime/base/embedded.h declares. Modules are compiled to bytecode.

-- The Lua files that come with LuaJIT, which its profiler and its trace log need.
local JIT_MODULES = { "jit.p", "jit.v", "jit.vmdef", "jit.zone" }

local list, output_path = arg[1], arg[2]

---@param path string
---@return string
local function read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

---@param path string
---@param chunk_name string
---@return string
local function compile(path, chunk_name)
  return string.dump(assert(load(read(path), chunk_name)))
end

local files, systems = {}, {}
for i = 3, #arg do
  local name, path = arg[i]:match("^(.-)=(.*)$")
  if list == "modules" then
    local module = name:gsub("%.lua$", ""):gsub("/", ".")
    systems[#systems + 1] = module:match("^systems%.([^.]*)$")
    -- lua/core/errors.lua knows the engine's frames by this prefix.
    files[#files + 1] = { name = module, bytes = compile(path, "=[cgame] " .. name) }
  else
    files[#files + 1] = { name = name, bytes = read(path) }
  end
end
if list == "modules" then
  local source = ('return { "%s" }'):format(table.concat(systems, '", "'))
  files[#files + 1] = { name = "generated.systems", bytes = string.dump(assert(load(source))) }
  for _, name in ipairs(JIT_MODULES) do
    local path = assert(package.searchpath(name, package.path))
    files[#files + 1] = { name = name, bytes = compile(path, "=" .. name) }
  end
end

local escapes = {}
for byte = 0, 255 do
  escapes[string.char(byte)] = ("\\%03o"):format(byte)
end

local output = assert(io.open(output_path, "w"))
output:write('#include "base/embedded.h"\n\nconst Embedded embedded_', list, "[] = {\n")
for _, file in ipairs(files) do
  local literal = file.bytes:gsub(".", escapes)
  output:write(('{"%s", (const unsigned char *)"%s", %d},\n'):format(file.name, literal, #file.bytes))
end
output:write("{0}};\n\nconst Embedded *embedded_list_", list, "(void) { return embedded_", list, "; }\n")
assert(output:close())
