-- The bar at the top: running the game, and the level's file.
local buttons = require("editor.panels.buttons")
local desk = require("editor.desk")
local entry = require("editor.entry")
local native = require("core.native")
local session = require("editor.session")
local state = require("core.state")
local storage = require("editor.level.storage")
local types = require("core.types")
local values = require("editor.values")
local widgets = require("editor.widgets")

local toolbar = {}

local GRID = { subject = "the grid", type = "number", min = 0.25, max = 10000 }

local function gap()
  return widgets.caption { width = 8 }
end

local edit, play = buttons.new("edit", "Back to game"), buttons.new("play", "Stop")
local pause, physics = buttons.new("pause", "Pause"), buttons.new("physics", "Colliders")
local snap = buttons.new("snap", "Snap")

local grid = entry {
  name = "grid",
  width = 48,
  hint = "The size of the grid",
  on_commit = function(text)
    session.grid = types.check(GRID, values.from_text(GRID, text))
  end,
}

local for_playing = { pause, buttons.new("step", "Step") }
local for_editing = {
  gap(), buttons.new("open", "Open…"), buttons.new("save", "Save"), buttons.new("save_as", "Save as…"),
  gap(), buttons.new("undo", "Undo"), buttons.new("redo", "Redo"), gap(), snap, grid,
}
local title = widgets.caption { name = "title", align = "right" }

local row = widgets.row { edit, gap(), play, for_playing[1], for_playing[2], physics, unpack(for_editing) }
row:add(title)
row:add(buttons.new("inspect", "Close"))
toolbar.menu = desk.add_panel { row }

---@param ... number its place in the window
function toolbar.update(...)
  desk.place(toolbar.menu, ...)
  local level, is_editing = session.level, session.is_editing()
  for list, is_shown in pairs { [for_playing] = not is_editing, [for_editing] = is_editing } do
    for _, widget in ipairs(list) do
      widget.visible = is_shown
    end
  end
  edit.text = level and "Back to game" or "Edit level"
  play.visible, play.text, play.is_on = level ~= nil, session.is_testing and "Stop" or "Play", session.is_testing
  pause.is_on, physics.is_on, snap.is_on = session.is_paused, session.shows_physics, session.snaps
  if not widgets.is_typing(grid) then
    grid.value = session.grid
  end
  local file = level and storage.path_of(level.name) .. (level.history:is_saved() and "" or " (unsaved)") or ""
  title.text = is_editing and file .. "  "
    or ("%s    step %d    %d blocks    %d fps  "):format(file, state.step_count, native.block_count(), state.fps)
  title.color = level and not level.history:is_saved() and desk.colors.warm or nil
  buttons.update()
end

return toolbar
