-- Whole files of the machine's, for the commands.
local errors = require("core.errors")
local native = require("core.native")

local disk = {}

---@param path string
---@param mode "rb"|"wb"
---@return file*
local function open(path, mode)
  local file, message = io.open(path, mode)
  return file or errors.raise("can't %s %s", mode == "rb" and "read" or "write", message)
end

---@param path string
---@param size integer? only this many bytes
---@return string
function disk.read(path, size)
  local file = open(path, "rb")
  local bytes, message = file:read(size or "*a")
  file:close()
  if message then
    errors.raise("can't read %s: %s", path, message)
  end
  return bytes or ""
end

---@param path string
function disk.make_folder_for(path)
  local folder = path:match("^(.+)/")
  if folder then
    errors.check(native.disk_make_folders(folder))
  end
end

---@param path string
---@param ... string its contents, in pieces
function disk.write(path, ...)
  disk.make_folder_for(path)
  local file = open(path, "wb")
  local written, write_message = file:write(...)
  local closed, close_message = file:close()
  if not written or not closed then
    errors.raise("can't write %s: %s", path, write_message or close_message)
  end
end

---Has `make` write a file beside `path`, then moves it there: a failure leaves the old file whole.
---@param path string
---@param make fun(temporary_path: string)
function disk.replace(path, make)
  disk.make_folder_for(path)
  local temporary_path = path:gsub("[^/]+$", ".%0.partial")
  local ok, failure = errors.attempt(function()
    make(temporary_path)
    local renamed, message = os.rename(temporary_path, path)
    return renamed or errors.raise("can't write %s: %s", path, message)
  end)
  if not ok then
    os.remove(temporary_path)
    errors.rethrow(failure)
  end
end

---@param path string
---@return string?
function disk.real_path(path)
  return native.string(native.disk_real_path(path))
end

return disk
