-- Finds and mounts a game: a folder, an archive, one Lua file, or what is fused to this executable.
local api = require("generated.api")
local errors = require("core.errors")
local files = require("core.files")
local manifest = require("core.manifest")
local native = require("core.native")

local source = {}

---@class Source
---@field id string the default for conf.lua's
---@field main string the root script's path in the game
---@field folder string? its real path on the machine, unless it is an archive
---@field archive string? otherwise, the path of the archive or of the fused executable
---@field is_single_file boolean? the files around the script are only assets and modules

local MAIN = "main.lua"
local MANIFEST_LIMIT = 64 * 1024 * 1024

---@param path string
---@return string folder
---@return string name
local function split(path)
  local folder, name = path:match("^(.*)/(.*)$")
  return folder == "" and "/" or folder or ".", name or path
end

---@param path string
---@return string
local function stem(path)
  return (select(2, split(path)):gsub("(.)%.%w+$", "%1"))
end

---@param path string
---@return Source
local function mount_folder(path)
  local folder = native.string(native.disk_real_path(path)) or path
  errors.check(native.files_mount_folder(folder), path)
  return { id = select(2, split(folder)), main = MAIN, folder = folder }
end

---Zipping a folder, rather than its contents, puts the game one level down.
---@param path string the archive's
---@return Source
local function enter_top_folder(path)
  local id, names = stem(path), {}
  for _, name in ipairs(files.list("")) do
    names[#names + 1] = name ~= "__MACOSX" and name or nil
  end
  if #names == 1 and files.kind(names[1]) == "folder" then
    errors.check(native.files_enter(names[1]))
    id = names[1]
  end
  return { id = id, main = MAIN, archive = path }
end

---@param path string
---@return Source
local function mount(path)
  local kind = files.disk_kind(path)
  if kind == "folder" then
    return mount_folder(path)
  elseif kind ~= "file" then
    errors.raise("%s: there is no such folder or file", path)
  elseif not path:lower():find("%.lua$") then
    errors.check(native.files_mount_archive(path, 0, -1), path)
    return enter_top_folder(path)
  end
  local folder, name = split(path)
  local game = mount_folder(folder)
  if name ~= MAIN then
    game.id, game.main, game.is_single_file = stem(name), name, true
  end
  return game
end

---Without this, a game whose C systems are missing would ship, and fail only when it first used one.
---@param folder string
local function check_c_systems(folder)
  for _, name in ipairs(files.list("systems")) do
    if name:find("%.h$") and not api.extra_headers[name] then
      errors.raise("systems/%s is a C system that this cgame was built without; in cgame's source folder, run "
        .. "`make EXTRA_SYSTEMS=%s/systems`", name, folder)
    end
  end
end

---@param archive string
---@param path string
local function reject_missing(archive, path)
  errors.raise("%s: the archive is damaged: '%s' is missing from it", archive, path)
end

---@param game Source
---@param shown_path string
---@return Source
local function inspect(game, shown_path)
  files.check_case(game.main)
  if files.kind(game.main) ~= "file" then
    errors.raise("%s: there is no %s in it", shown_path, game.main)
  elseif not game.is_single_file and files.kind(manifest.NAME) == "file" then
    manifest.current = manifest.decode(files.must_read(manifest.NAME, MANIFEST_LIMIT))
    game.id = manifest.current.id
    -- Nothing else guards the names in an archive's directory.
    for path in pairs(game.folder and {} or manifest.current.files) do
      if files.kind(tostring(path)) ~= "file" then
        reject_missing(shown_path, path)
      end
    end
  elseif game.archive and native.archive_begins_with(manifest.NAME) then
    -- Without it the game would take another id, and lose sight of its saves.
    reject_missing(shown_path, manifest.NAME)
  elseif game.folder and not game.is_single_file then
    check_c_systems(game.folder)
  end
  return game
end

---@param path string
---@return Source
function source.open(path)
  return inspect(mount(path), path)
end

---Whether these are the files that the game's maker edits, rather than an archive or a build.
---@param game Source
---@return boolean
function source.is_editable(game)
  return game.folder ~= nil and not manifest.current
end

---@return boolean
function source.is_fused()
  return native.fused_record().size > 0
end

---@param program string this executable, as the user named it
---@return Source
function source.open_fused(program)
  local record, path = native.fused_record(), native.string(native.process_executable())
  errors.check(native.files_mount_archive(path, record.offset, record.size), program)
  return inspect({ id = stem(program), main = MAIN, archive = path }, program)
end

return source
