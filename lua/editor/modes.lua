-- Opening and closing the editor, pausing, and playing a level.
local guard = require("editor.guard")
local mouse = require("editor.mouse")
local native = require("core.native")
local session = require("editor.session")
local stage = require("editor.level.stage")
local view = require("editor.view")

local modes = {}

---The panels need about this much of a window.
local LEAST_WIDTH, LEAST_HEIGHT = 1120, 660

---The game's window and mouse as the editor found them.
---@type { width: integer, height: integer, grown: integer[]?, is_relative: boolean, is_visible: boolean }
local found

local has_paused_sound = false

---The view of the level, while that is played.
local edited_view

---@param width integer
---@param height integer
local function resize_about_middle(width, height)
  local window = session.systems.window
  local x, y = window.get_position()
  local old_width, old_height = window.get_size()
  window.set_size(width, height)
  window.set_position(math.max(x + math.floor((old_width - width) / 2), math.min(x, 0)),
    math.max(y + math.floor((old_height - height) / 2), math.min(y, 0)))
end

function modes.open()
  if session.is_open then
    return
  end
  local window, pointer = session.systems.window, session.systems.mouse
  local width, height = window.get_size()
  found = {
    width = width, height = height, is_relative = pointer.get_relative_mode(), is_visible = pointer.is_visible(),
  }
  pointer.set_relative_mode(false)
  pointer.set_visible(true)
  local most_width, most_height = window.get_desktop_size()
  if native.window_is_headless() then
    most_width, most_height = LEAST_WIDTH, LEAST_HEIGHT
  end
  local grown = {
    math.max(width, math.min(LEAST_WIDTH, most_width)), math.max(height, math.min(LEAST_HEIGHT, most_height)),
  }
  if (grown[1] > width or grown[2] > height) and not window.is_fullscreen() then
    found.grown = grown
    resize_about_middle(grown[1], grown[2])
  end
  session.is_open = true
end

---Call it with no level open.
function modes.close()
  if not session.is_open then
    return
  end
  modes.set_paused(false)
  local pointer, width, height = session.systems.mouse, session.systems.window.get_size()
  pointer.set_visible(found.is_visible)
  pointer.set_relative_mode(found.is_relative)
  if found.grown and found.grown[1] == width and found.grown[2] == height then
    resize_about_middle(found.width, found.height)
  end
  session.is_open, session.picker = false, nil
end

---@param is_paused boolean
function modes.set_paused(is_paused)
  mouse.cancel()
  session.is_paused, session.steps_due, session.awaits_fix = is_paused, 0, false
end

function modes.step_once()
  session.steps_due = session.is_paused and session.steps_due + 1 or 0
  session.is_paused = true
end

function modes.play()
  mouse.cancel()
  stage.play(session.level)
  edited_view, session.picker = view.release(), nil
end

function modes.stop()
  modes.set_paused(false)
  view.resume(edited_view)
  stage.stop(session.level)
end

---Has the engine follow the mode.
function modes.apply()
  local audio, is_held = session.systems.audio, session.is_held()
  guard.set(session.is_editing() and "editing" or is_held and "paused" or nil)
  if not is_held then
    view.release()
  end
  view.apply()
  if is_held and not has_paused_sound and audio.count() > 0 and not audio.is_paused() then
    has_paused_sound = true
    audio.pause()
  elseif has_paused_sound and not is_held then
    has_paused_sound = false
    audio.resume()
  end
end

return modes
