-- What the editor's keys and buttons do.
local actions = require("editor.actions")
local arranging = require("editor.level.arranging")
local dialogs = require("editor.dialogs")
local edits = require("editor.level.edits")
local levels = require("editor.level.levels")
local modes = require("editor.modes")
local selection = require("editor.selection")
local session = require("editor.session")
local storage = require("editor.level.storage")
local view = require("editor.view")
local world = require("core.world")

local commands = {}

---@class Command
---@field hint string
---@field keys string[] such as "ctrl+s"; the first is the one to show
---@field when (fun(): any)? whether it can run; by default, while the panels are open
---@field run fun()

---@type table<string, Command>
commands.by_name = {}

---@type table<string, Command>
commands.by_key = {}

---@param name string
---@param keys string separated by spaces
---@param hint string
---@param when (fun(): any)?
---@param run fun()
local function define(name, keys, hint, when, run)
  local command = { hint = hint, keys = {}, when = when, run = run }
  for key in keys:gmatch("%S+") do
    table.insert(command.keys, key)
    commands.by_key[key] = command
  end
  commands.by_name[name] = command
end

local is_editing, is_held = session.is_editing, session.is_held

local function always()
  return true
end

local function has_level()
  return session.level
end

local function is_playing()
  return session.is_open and not is_editing()
end

local function edits_selection()
  return is_editing() and selection.get_last()
end

local function holds_selection()
  return is_held() and selection.get_last()
end

define("inspect", "f1", "Opens or closes the editor", always, function()
  if session.is_open then
    levels.close(modes.close)
  else
    modes.open()
  end
end)

define("edit", "f2", "Edits a level, or goes back to the game", always, function()
  modes.open()
  if session.level then
    levels.close()
  else
    levels.begin()
  end
end)

define("meter", "f3", "Shows the frame time and the memory over the game", always, function()
  session.shows_meter = not session.shows_meter
end)

define("console", "f4", "Types in the console", nil, function()
  session.tab, session.wants_console = "Console", true
end)

define("play", "f5", "Plays the level, or stops and goes back to editing it", has_level, function()
  (session.is_testing and modes.stop or modes.play)()
end)

define("pause", "f6", "Pauses the game, or lets it go on", is_playing, function()
  modes.set_paused(not session.is_paused)
end)

define("step", "f7", "Runs one step", is_playing, modes.step_once)

define("physics", "f8", "Outlines colliders and joints", nil, function()
  session.shows_physics = not session.shows_physics
end)

define("open", "ctrl+o", "Opens another level, or makes one", is_editing, levels.choose)
define("save", "ctrl+s", "Saves the level", has_level, levels.save)
define("save_as", "ctrl+shift+s", "Saves the level under another name", has_level, levels.save_as)

define("undo", "ctrl+z", "Takes back the last edit", function()
  return is_editing() and session.level.history.done[1]
end, function()
  edits.travel("undo")
end)

define("redo", "ctrl+y ctrl+shift+z", "Makes it again", function()
  return is_editing() and session.level.history.undone[1]
end, function()
  edits.travel("redo")
end)

define("snap", "g", "Snaps to the grid. Ctrl does the opposite during a drag", is_editing, function()
  session.snaps = not session.snaps
end)

define("frame", "f", "Shows the selection, or the whole level", is_editing, function()
  local blocks = selection.get_outermost()
  view.frame(blocks[1] and blocks or { actions.get_top() }, not blocks[1])
end)

define("add", "n", "Adds an empty block", is_editing, function()
  actions.add(actions.get_top(), nil, actions.find_spot(actions.get_top()))
end)

define("add_child", "shift+n", "Adds an empty block inside the selected one", edits_selection, function()
  actions.add(selection.get_last().block, nil, 0, 0)
end)

define("place", "p", "Places a prefab from blocks/", is_editing, function()
  local x, y = actions.find_spot(actions.get_top())
  dialogs.choose("Place a prefab", storage.list("lua json"), function(name)
    actions.add(actions.get_top(), name, x, y)
  end)
end)

define("duplicate", "ctrl+d", "Duplicates the selection", edits_selection, function()
  arranging.duplicate(selection.get_outermost(), session.grid)
end)

define("delete", "delete", "Deletes the selection", holds_selection, actions.delete)

define("select_all", "ctrl+a", "Selects all of the level", is_editing, function()
  selection.set(world.fill_children(actions.get_top()[0], {}))
end)

define("deselect", "escape", "Selects nothing", function()
  return is_editing() or session.picker
end, function()
  selection.set({}, session.picker ~= nil)
end)

for key, step in pairs { pageup = 1, pagedown = -1 } do
  define(key, key, "Moves the block among its siblings", edits_selection, function()
    arranging.reorder(selection.get_last().block, step)
  end)
end

for key, way in pairs { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } } do
  define(key, key .. " ctrl+" .. key, "Nudges the selection", edits_selection, function()
    actions.nudge(way[1], way[2])
  end)
end

define("save_subtree", "ctrl+e", "Saves the selected block and all in it as a prefab", holds_selection, function()
  levels.save_subtree(selection.get_last().block)
end)

---@param command Command
---@return boolean
function commands.can_run(command)
  if command.when then
    return not not command.when()
  end
  return session.is_open
end

return commands
