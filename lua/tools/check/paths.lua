-- Whether a path leads to a file that the game can use, and that would ship with it.
local assets = require("core.assets")
local files = require("core.files")
local findings = require("tools.check.findings")
local native = require("core.native")
local project = require("tools.check.project")
local shipped = require("core.shipped")
local suggest = require("core.suggest")

local paths = {}

---Paths that a script asks about before it uses them, and sheets that it defines in a way that can't be followed.
---@type table<string, boolean>
paths.excused = {}

---Some sheet is defined under a name that can't be told.
paths.has_unnamed_sheets = false

---@param text any
---@return boolean
function paths.has_extension(text)
  return type(text) == "string" and text:find("[^./\\]%.%a%w?%w?%w?%w?%w?%w?%w?$") ~= nil
end

---@param path string
---@return boolean
local function is_excused(path)
  local name = path:match("^(.+)#") or path
  return paths.excused[name] or paths.has_unnamed_sheets and not paths.has_extension(name)
end

---@param path string
---@return string? complaint
function paths.complain_of_case(path)
  return not path:find("%z") and findings.complaint_of(files.check_case, path) or nil
end

---A file of a near name in the same folder, or of the same name in another.
---@param path string
---@return string
local function hint_for(path)
  local folder, name = (files.normalize(path) or ""):match("^(.-)([^/]*)$")
  local by_stem, stem = {}, name:gsub("%.%w+$", "")
  for _, other in ipairs(shipped.list(folder)) do
    by_stem[other:gsub("%.%w+$", "")] = other
  end
  local nearest = by_stem[stem] or by_stem[suggest.nearest(stem, by_stem)]
  local meant = nearest and folder .. nearest
  for _, other in ipairs(project.paths) do
    meant = other:sub(-#name - 1) == "/" .. name and other or other == name and other or meant
  end
  return meant and meant ~= path and ("; did you mean '%s'?"):format(meant) or ""
end

---@param path string
---@return string? complaint
local function complain_of_shipping(path)
  return not shipped.is_name_kept(path) and select(2, shipped.read(path)) or nil
end

---@param path string
---@return string? complaint
function paths.complain_of_file(path)
  if is_excused(path) then
    return nil
  elseif files.kind(path) == "file" then
    return complain_of_shipping(path)
  end
  return select(2, files.read(path)) .. (paths.complain_of_case(path) and "" or hint_for(path))
end

---@type table<string, string|false>
local asset_complaints = {}

---Loads the asset, so that a damaged file is found too, and one that needs another.
---@param class_name string
---@param path string
---@return string? complaint
function paths.complain_of_asset(class_name, path)
  local key = class_name .. " " .. path
  if asset_complaints[key] == nil and not is_excused(path) then
    local pointer, message = assets.open(assets.classes[class_name], path)
    local is_missing = message and message:find("is not in the game$") and files.kind(path) == "missing"
    asset_complaints[key] = is_missing and message .. hint_for(path) or message
      or pointer and complain_of_shipping(path) or false
    native.asset_end_frame()
  end
  return asset_complaints[key] or nil
end

---However a string is used, it would not be a file's path in another letter case by chance.
---@param file CheckedFile
function paths.check_strings(file)
  for _, node in ipairs(file.nodes.constant) do
    local complaint = paths.has_extension(node.value) and node.use ~= "test" and paths.complain_of_case(node.value)
    if complaint then
      findings.add_fallback(node, complaint)
    end
  end
end

return paths
