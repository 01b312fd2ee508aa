local shipped = require("core.shipped")
local types = require("core.types")

---@param name string a function of cs.file
---@param path any
---@return string
local function check_path(name, path)
  return types.check({ subject = "cs.file." .. name .. ": path", type = "string" }, path)
end

---@api cs.file # Reads the game's own files.
---@param file table
return function(file)
  ---A file's bytes.
  ---@param path string
  ---@return string? bytes
  ---@return string? message
  function file.read(path)
    return shipped.read(check_path("read", path))
  end

  ---Iterates over a text file's lines, without their ends or a byte order mark.
  ---@param path string
  ---@return fun(): string?
  function file.lines(path)
    return shipped.lines(check_path("lines", path), "cs.file.lines")
  end

  ---What is at a path.
  ---@param path string
  ---@return "file"|"folder"|nil
  function file.get_kind(path)
    return shipped.kind(check_path("get_kind", path))
  end

  ---Whether there is a file or a folder at a path.
  ---@param path string
  ---@return boolean
  function file.exists(path)
    return shipped.kind(check_path("exists", path)) ~= nil
  end

  ---The names in a folder, sorted. None if it is not a folder.
  ---@param folder string? the game's own if left out
  ---@return string[]
  function file.list(folder)
    return shipped.list(check_path("list", folder == nil and "" or folder))
  end
end
