-- Plays a game from its source: applies its files as they are saved, and goes on after errors.
-- What only a change or an error needs is loaded then.
local conf = require("core.conf")
local cs = require("core.cs")
local dispatch = require("core.dispatch")
local error_screen = require("core.error_screen")
local errors = require("core.errors")
local files = require("core.files")
local game = require("core.game")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local loader = require("core.loader")
local loop = require("core.loop")
local native = require("core.native")
local report = require("core.report")
local state = require("core.state")
local tables = require("core.tables")
local units = require("reload.units")

local session = {}

---@type Source
local source

---As conf.lua last gave them.
---@type Conf
local settings

---conf.lua has to be read again.
local is_conf_due = false

---The root's `init` has returned.
local has_started = false

local has_run_scripts = false

---The paths that have changed and that nothing has been done about.
---@type table<string, boolean>
local changed = {}

---Call before `game.open`.
---@param game_source Source
function session.prepare(game_source)
  source = game_source
  errors.check(native.watch_start())
  native.origins_start()
  units.track()
end

---The defaults stand in for a conf.lua that fails, so that there is a window to show its error in.
---@return Conf
function session.read_conf()
  local ok, result = errors.attempt(conf.read, source)
  is_conf_due = not ok
  settings = ok and result or conf.read { id = source.id, main = source.main, is_single_file = true }
  return tables.copy(settings)
end

---Editors' own files change a folder all the time, so that counts only if it has a new script.
---@return boolean
local function has_new_script()
  local ok, names = pcall(loader.defer_new, source)
  return not ok or names[1] ~= nil
end

---@return boolean is_any
local function take_changes()
  local is_any = false
  while native.watch_has_changes() do
    local path = native.string(native.watch_take_change()) --[[@as string]]
    if files.kind(path) ~= "folder" or ((path == "components" or path == "systems") and has_new_script()) then
      is_any, changed[path] = true, true
      is_conf_due = is_conf_due or path:find("%.lua$") ~= nil
    end
  end
  return is_any
end

local function apply_conf()
  if is_conf_due then
    require("reload.settings").apply(source, settings, has_run_scripts)
    is_conf_due = false
  end
end

local function apply_changes()
  local paths, applied = changed, {}
  changed = {}
  native.sheet_allow_redefining()
  errors.finally(function()
    if has_started then
      require("reload.code").apply(source, paths, applied)
    end
  end, function()
    require("reload.assets").apply(paths, applied)
  end)
  apply_conf()
  if applied[1] then
    errors.warn("reloaded %s", table.concat(applied, ", "))
  end
end

local function poll()
  if not take_changes() then
    return
  end
  local ok, failure = errors.attempt(apply_changes)
  if not ok and native.window_is_headless() then
    report.print(failure)
  elseif not ok then
    errors.rethrow(failure)
  end
end

---Tables of the engine's that scripts add to, and a copy of each.
---@return table<table, table>
local function list_built_ins()
  local copies = {}
  for _, object in ipairs { _G, cs.systems, kinds.by_name } do
    copies[object] = tables.copy(object)
  end
  return copies
end

---@param built_ins table<table, table>
local function play(built_ins)
  if has_run_scripts then
    if not has_started then
      require("reload.restart").clear(built_ins)
    end
    apply_changes()
  end
  if not has_started then
    apply_conf()
    has_run_scripts = true
    game.start(source)
    has_started = true
  end
  loop.run_in_real_time()
end

---In place of the usual loop. Raises an error only if there is no window to show it in.
function session.play()
  local built_ins = list_built_ins()
  hooks.add("end_frame", poll, math.huge)
  while true do
    local ok, failure = errors.attempt(play, built_ins)
    if ok then
      return
    elseif native.window_is_headless() then
      errors.rethrow(failure)
    end
    dispatch.abandon()
    local choice = error_screen.run(report.print(failure), failure, take_changes)
    if choice == "close" then
      state.exit_status = 1
      return
    end
    has_started = has_started and choice ~= "restart"
  end
end

return session
