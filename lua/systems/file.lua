local shipped = require("core.shipped")
local types = require("core.types")

local PATH = { subject = "cs.file: path", type = "string" }

---@param file table
return function(file)
  ---@param path string
  ---@return string? bytes
  ---@return string? message
  function file.read(path)
    return shipped.read(types.check(PATH, path))
  end

  ---Iterates over a text file's lines, without their ends or a byte order mark.
  ---@param path string
  ---@return fun(): string?
  function file.lines(path)
    return shipped.lines(types.check(PATH, path), "cs.file.lines")
  end

  ---@param path string
  ---@return "file"|"folder"|nil
  function file.get_kind(path)
    return shipped.kind(types.check(PATH, path))
  end

  ---@param path string
  ---@return boolean
  function file.exists(path)
    return file.get_kind(path) ~= nil
  end

  ---The names in a folder, sorted. None if it is not a folder.
  ---@param folder string? the game's own if left out
  ---@return string[]
  function file.list(folder)
    return shipped.list(types.check(PATH, folder == nil and "" or folder))
  end
end
