-- The game's files as scripts see them: those that would ship, so a folder behaves like its archive.
local errors = require("core.errors")
local files = require("core.files")
local manifest = require("core.manifest")

local shipped = {}

-- Links can make folders without end.
local SEARCHED_FOLDERS = 200

---Names that `cgame build` leaves out. Editors' backups would ship the source.
local UNSHIPPED = { "^%.", "~$", "^#.*#$", "%.lua%.bak$", "%.lua%.orig$" }

---@param path string
---@return boolean
function shipped.is_name_kept(path)
  if path:find("^systems/.*%.[ch]$") then
    -- The source of the game's C systems.
    return false
  end
  for name in path:gmatch("[^/\\]+") do
    for _, pattern in ipairs(UNSHIPPED) do
      if name:find(pattern) and name ~= "." and name ~= ".." or name == manifest.NAME then
        return false
      end
    end
  end
  return true
end

---@param folder string
---@param name string
---@return string
local function join(folder, name)
  return folder == "" and name or folder .. "/" .. name
end

---@param path string
---@return FileKind
local function kind_if_shipped(path)
  local kind = shipped.is_name_kept(path) and files.kind(path) or "missing"
  local is_earlier_build = kind == "folder" and path:find("[^./\\]") and files.kind(join(path, manifest.NAME)) == "file"
  return is_earlier_build and "missing" or kind
end

---@param top string
---@return boolean
local function holds_a_file(top)
  local folders = { top }
  for _, folder in ipairs(folders) do
    for _, name in ipairs(files.list(folder)) do
      local kind = kind_if_shipped(join(folder, name))
      if kind == "file" or #folders > SEARCHED_FOLDERS then
        return true
      end
      folders[#folders + 1] = kind == "folder" and join(folder, name) or nil
    end
  end
  return false
end

---What a built game would have at a path. It has no empty folders.
---@param path string
---@return "file"|"folder"|nil
function shipped.kind(path)
  local kind = kind_if_shipped(path)
  return kind == "file" and "file" or kind == "folder" and holds_a_file(path) and "folder" or nil
end

---@param path string
---@return string? bytes
---@return string? message
function shipped.read(path)
  if not shipped.is_name_kept(path) then
    return nil, ("'%s' is not part of the game: dot-files, backups and C systems are never shipped"):format(path)
  end
  return files.read(path)
end

---The names in a folder, sorted. None if it is not a folder.
---@param folder string
---@return string[]
function shipped.list(folder)
  local names = {}
  for _, name in ipairs(files.list(folder)) do
    names[#names + 1] = shipped.kind(join(folder, name)) and name or nil
  end
  return names
end

---Iterates over a text file's lines, without their ends or a byte order mark.
---@param path string
---@param subject string
---@return fun(): string?
function shipped.lines(path, subject)
  local bytes, message = shipped.read(path)
  if not bytes then
    return errors.raise("%s: %s", subject, message)
  elseif bytes:find("^\255\254") or bytes:find("^\254\255") then
    errors.raise("%s: '%s' is UTF-16; save it as UTF-8", subject, path)
  end
  return files.lines(bytes)
end

return shipped
