-- The game's files, for the engine. Paths are relative to the game.
local api = require("generated.api")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")

local files = {}

local size = ffi.new("size_t[1]")

---@alias FileKind "missing"|"file"|"folder"|"other"

---@param kind any C's FileKind
---@return FileKind
local function kind_name(kind)
  return api.enums.FileKind[tonumber(kind) + 1]
end

---@param path string
---@return FileKind
function files.kind(path)
  return path:find("\0", 1, true) and "missing" or kind_name(native.files_kind(path))
end

---The same for a path of the machine's.
---@param path string
---@return FileKind
function files.disk_kind(path)
  return kind_name(native.disk_kind(path))
end

---The path with forward slashes, and without "." or "..". Nil if it is not one in the game.
---@param path string
---@return string?
function files.normalize(path)
  local normal = ffi.new("char[?]", ffi.C.PATH_SIZE)
  return native.path_normalize(path, normal) and ffi.string(normal) or nil
end

---Raises an error if a path that is missing exists in another letter case.
---@param path string
function files.check_case(path)
  local real = files.kind(path) == "missing" and native.string(native.files_real_case(path))
  if real then
    errors.raise("'%s' is in the wrong letter case: the game has '%s'", path, real)
  end
end

---Is told of each file that is about to be read.
---@type fun(path: string)?
files.observer = nil

---@param path string
---@param limit integer? on its bytes, if that is lower than any file's
---@return string? bytes
---@return string? message
function files.read(path, limit)
  if path:find("\0", 1, true) then
    return nil, "a path can't hold a zero byte"
  elseif files.observer then
    files.observer(path)
  end
  local pointer = limit and native.files_read_up_to(path, limit, size) or native.files_read(path, size)
  if pointer == nil then
    return nil, native.last_error()
  end
  local ok, bytes = pcall(ffi.string, pointer, size[0])
  native.memory_free(pointer)
  if not ok then
    return nil, ("can't read '%s': out of memory"):format(path)
  end
  return bytes
end

---Like `read`, but raises the message.
---@param path string
---@param size_limit integer?
---@return string
function files.must_read(path, size_limit)
  local bytes, message = files.read(path, size_limit)
  return bytes or error(message, 0)
end

---@param bytes string
---@return string text with no byte order mark, and with each line end as "\n"
function files.clean_text(bytes)
  return (bytes:gsub("^\239\187\191", ""):gsub("\r\n?", "\n"))
end

---Iterates over a text's lines, without their ends or a byte order mark.
---@param bytes string
---@return fun(): string?
function files.lines(bytes)
  local text, start = files.clean_text(bytes), 1
  return function()
    if start <= #text then
      local ending = text:find("\n", start, true) or #text + 1
      local line = text:sub(start, ending - 1)
      start = ending + 1
      return line
    end
  end
end

---Frees a list from C, and returns its names, sorted, without dot-files.
---@param list any NULL gives none
---@return string[]
function files.take_names(list)
  local names = {}
  for index = 0, list ~= nil and math.huge or -1 do
    local name = native.string(list[index])
    if not name then
      break
    end
    names[#names + 1] = name:sub(1, 1) ~= "." and name or nil
  end
  native.files_free_list(list)
  table.sort(names)
  return names
end

---The names in a folder, as `take_names` gives them. None if it is not a folder.
---@param folder string
---@return string[]
function files.list(folder)
  return files.kind(folder) == "folder" and files.take_names(errors.check(native.files_list(folder))) or {}
end

return files
