-- Levels' files in the game's blocks/ folder.
local definitions = require("core.definitions")
local disk = require("tools.disk")
local document = require("core.saves.document")
local errors = require("core.errors")
local files = require("core.files")
local nodes = require("editor.level.nodes")
local session = require("editor.session")
local text = require("editor.level.text")

local storage = {}

---Symlinks can make folders endless.
local DEPTH_LIMIT = 8

---@param name string
---@return string
function storage.path_of(name)
  return "blocks/" .. name .. ".json"
end

---The game's files that have one of some extensions, by their paths.
---@param folder string ends with "/", unless it is empty
---@param extensions string separated by spaces
---@param paths string[]?
---@return string[] paths
function storage.find(folder, extensions, paths)
  paths = paths or {}
  for _, name in ipairs(files.list(folder:sub(1, -2))) do
    local path = folder .. name
    if files.kind(path) == "folder" and select(2, path:gsub("/", "")) < DEPTH_LIMIT then
      storage.find(path .. "/", extensions, paths)
    elseif (" " .. extensions .. " "):find(" " .. (name:lower():match("%.(%w+)$") or "?") .. " ", 1, true) then
      paths[#paths + 1] = path
    end
  end
  return paths
end

---@param extensions string
---@return string[] names as block:spawn takes them
function storage.list(extensions)
  local names = storage.find("blocks/", extensions)
  for index, path in ipairs(names) do
    names[index] = path:match("^blocks/(.*)%.")
  end
  return names
end

---@param name string
---@return Level
function storage.read(name)
  local bytes, message = files.read(storage.path_of(name))
  local json, _, detail = document.open(bytes or error(message, 0))
  if not json or not json.block then
    errors.raise("%s", detail or "it is a save, not a level")
  end
  local level = nodes.new_level(name, json --[[@as table]])
  level.disk_text = bytes
  return level
end

---Why the editor must not write under a name, if there is a reason.
---@param name string
---@return string? refusal
---@return string? text of the editor's file that has the name now
function storage.check_name(name)
  local path = storage.path_of(name)
  local parts = "/" .. name .. "/"
  if parts:find('[%c\\:*?"<>|]') or parts:find("/[./ ]") or parts:find("[. ]/") then
    return ("%s can't be the name of a file in blocks/"):format(errors.show(name))
  end
  for _, other in ipairs { "blocks/" .. name .. ".lua", path } do
    local ok, message = pcall(files.check_case, other)
    local bytes = files.kind(other) ~= "missing" and (files.read(other) or "")
    if not ok then
      return message
    elseif bytes and (other ~= path or not (document.open(bytes) or {}).editor) then
      return ("%s was not written by the editor, so it is left alone"):format(other)
    elseif bytes then
      return nil, bytes
    end
  end
end

---@param name string one that `check_name` allows
---@param json table
---@return string text
function storage.write(name, json)
  local bytes = text.file(json)
  local path = (session.folder or errors.raise("only a game that runs from its source folder can save levels"))
    .. "/" .. storage.path_of(name)
  disk.replace(disk.real_path(path) or path, function(temporary_path)
    disk.write(temporary_path, bytes)
  end)
  definitions.forget()
  return bytes
end

return storage
