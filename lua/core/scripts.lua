-- Loads the game's Lua files, source or bytecode.
local files = require("core.files")
local manifest = require("core.manifest")
local native = require("core.native")

local scripts = {}

---In bytes, of source or bytecode.
scripts.SIZE_LIMIT = 64 * 1024 * 1024

local BYTECODE_MARK = "\27"

---The signature and the format's version.
local OWN_HEADER = string.dump(function() end):sub(1, 4)

---@param bytes string
---@return boolean
function scripts.is_bytecode(bytes)
  return bytes:sub(1, 1) == BYTECODE_MARK
end

---@param path string
---@param bytes string
---@return function?
---@return string?
local function load_bytecode(path, bytes)
  local foreign = ("%s is bytecode from another version of LuaJIT or Lua; build the game again from its source")
  if #bytes >= #OWN_HEADER and bytes:sub(1, #OWN_HEADER) ~= OWN_HEADER then
    return nil, foreign:format(path)
  end
  -- LuaJIT trusts bytecode, so damage could crash it.
  local checksum = manifest.current and manifest.current.files[path]
  if checksum and checksum ~= native.checksum(bytes) then
    return nil, ("%s is damaged, or is bytecode from another build or LuaJIT"):format(path)
  end
  local chunk, message = load(bytes, "@" .. path, "b")
  if not chunk then
    return nil, tostring(message):find("incompatible") and foreign:format(path) or path .. " is damaged bytecode"
  end
  return chunk
end

---@param path string
---@param bytes string the file's contents
---@return function? chunk
---@return string? message
function scripts.compile(path, bytes)
  if scripts.is_bytecode(bytes) then
    return load_bytecode(path, bytes)
  elseif bytes:find("^\255\254") or bytes:find("^\254\255") or bytes:find("^.%z") or bytes:find("^%z") then
    return nil, ("%s is saved as UTF-16, or is not text; save it as UTF-8"):format(path)
  end
  return load(bytes, "@" .. path, "t")
end

---@param path string
---@param environment table its globals
---@return function? chunk
---@return string? message
function scripts.load(path, environment)
  local bytes, message = files.read(path, scripts.SIZE_LIMIT)
  local chunk
  if bytes then
    chunk, message = scripts.compile(path, bytes)
  end
  return chunk and setfenv(chunk, environment), message
end

---@param path string
---@param environment table its globals
---@return any ... what the file returns
function scripts.run(path, environment)
  local chunk, message = scripts.load(path, environment)
  return (chunk or error(message, 0))()
end

---A file that runs once, and whose state then lasts.
---@class Script
---@field role "kind"|"system"|"module"
---@field name string
---@field path string
---@field environment table its globals
---@field run fun(chunk: function): any runs its body, and returns what that made

---Live reload puts a function here that also takes note of the script.
---@param script Script
---@param chunk function
---@return any
function scripts.begin(script, chunk)
  return script.run(chunk)
end

---The path that `open` was last given.
---@type string?
scripts.opening = nil

---@param script Script
---@return function chunk
function scripts.open(script)
  scripts.opening = script.path
  local chunk, message = scripts.load(script.path, script.environment)
  return chunk or error(message, 0)
end

---The scripts directly in a folder.
---@param folder string
---@return table<string, string> paths by the name without ".lua"
function scripts.list(folder)
  files.check_case(folder)
  local paths = {}
  for _, file in ipairs(files.list(folder)) do
    local name = file:match("^(.+)%.[Ll][Uu][Aa]$")
    if name then
      paths[name] = folder .. "/" .. name .. ".lua"
    end
  end
  return paths
end

return scripts
