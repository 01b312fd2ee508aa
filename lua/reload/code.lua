-- Applies changes to the game's Lua: scripts, modules, block definitions, and the data that they read.
local definitions = require("core.definitions")
local errors = require("core.errors")
local files = require("core.files")
local heap = require("reload.heap")
local instances = require("reload.instances")
local kinds = require("core.kinds")
local loader = require("core.loader")
local rerun = require("reload.rerun")
local tables = require("core.tables")
local units = require("reload.units")

local code = {}

---Those that have to run again. One that fails stays here.
---@type table<Unit, boolean>
local is_due = setmetatable({}, { __mode = "k" })

---The files in blocks/ that have yet to be read without an error.
---@type table<string, boolean>
local unread_definitions = {}

---@param unit Unit
---@param paths table<string, boolean>
---@return boolean
local function needs_any(unit, paths)
  for path in pairs(unit.needs) do
    if paths[path] then
      return true
    end
  end
  return false
end

---A file that needs a changed one runs again too, since it may have copied values from it.
---@param is_changed table<string, boolean>
local function mark_due(is_changed)
  local is_stale, has_grown = tables.copy(is_changed), true
  while has_grown do
    has_grown = false
    for _, unit in ipairs(units.records.list) do
      if is_stale[unit.path] or needs_any(unit, is_stale) then
        has_grown = has_grown or not is_stale[unit.path]
        is_due[unit], is_stale[unit.path] = true, true
      end
    end
  end
end

---@return Unit[] in the order in which they first ran. A file that is gone stays as it was
local function list_due()
  local due = {}
  for _, unit in ipairs(units.records.list) do
    due[#due + 1] = is_due[unit] and files.kind(unit.path) == "file" and unit or nil
  end
  return due
end

---One that fails holds up only those that need it.
---@param due Unit[]
---@return Unit[] done
---@return Failure? first_failure
local function rerun_all(due)
  ---@type Outdated
  local outdated, existing = { replacements = {}, cells = {}, anchors = {} }, heap.list(units.records)
  local done, is_held_up, first_failure = {}, {}, nil
  for _, unit in ipairs(due) do
    local ok, failure = false, nil
    if not needs_any(unit, is_held_up) then
      ok, failure = errors.attempt(rerun.unit, unit, existing, outdated)
    end
    if ok then
      is_due[unit], done[#done + 1] = nil, unit
    else
      is_held_up[unit.path], first_failure = true, first_failure or failure
    end
  end
  heap.substitute(outdated, units.records)
  return done, first_failure
end

---@param done Unit[]
local function announce(done)
  for _, unit in ipairs(done) do
    if unit.role == "kind" then
      instances.announce(kinds.by_name[unit.name])
    end
  end
end

---Reads them now, so that a mistake shows before it can cost the game a spawn.
---@param applied string[]
local function read_definitions(applied)
  for path in pairs(unread_definitions) do
    if files.kind(path) == "file" then
      definitions.find_saved(path:match("^blocks/(.*)%.%a+$"))
      applied[#applied + 1] = path
    end
    unread_definitions[path] = nil
  end
end

---Raises the error of the first file that fails, which the next call tries again.
---@param source Source
---@param is_changed table<string, boolean> by path
---@param applied string[] gets the paths of the files that were loaded
function code.apply(source, is_changed, applied)
  for path in pairs(is_changed) do
    unread_definitions[path] = (path:find("^blocks/.*%.lua$") or path:find("^blocks/.*%.json$")) and true
  end
  definitions.forget()
  mark_due(is_changed)
  local due, known_count = list_due(), #units.records.list
  local done, failure = {}, nil
  -- An edited file may use a new one, which may in turn use the edits to a third.
  loader.defer_new(source)
  if due[1] then
    done, failure = rerun_all(due)
  end
  definitions.forget()
  announce(done)
  if failure then
    errors.rethrow(failure)
  end
  loader.load_new(source)
  table.move(units.records.list, known_count + 1, #units.records.list, #done + 1, done)
  for _, unit in ipairs(done) do
    applied[#applied + 1] = unit.path
  end
  read_definitions(applied)
end

return code
