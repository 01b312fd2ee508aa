-- Shares the player's input between the editor and the game, which gets its part in its next step.
local commands = require("editor.commands")
local desk = require("editor.desk")
local input = require("core.input")
local keys = require("systems.ui.keys")
local levels = require("editor.level.levels")
local menus = require("systems.ui.menus")
local modes = require("editor.modes")
local mouse = require("editor.mouse")
local pointer = require("systems.ui.pointer")
local session = require("editor.session")
local view = require("editor.view")

local events = {}

---The events that wait for the game.
---@type any[][]
local queue = {}
local taken = 0

---Each returns true to keep its event from the game. Releases always reach it, as it may have had the press.
---@type table<string, fun(...): any>
local handlers = {}

---@param key string
---@return string such as "ctrl+s"
local function chord_of(key)
  return (desk.holds("ctrl") and "ctrl+" or "") .. (desk.holds("shift") and "shift+" or "") .. key
end

function handlers.keypressed(key, _, is_repeat)
  desk.keys_down[key] = true
  local command = not desk.has_dialog() and not desk.holds("alt") and commands.by_key[chord_of(key)]
  local is_urgent = command and (key:find("^f%d") or command == commands.by_name.save)
  if key == "escape" and mouse.is_busy() then
    mouse.cancel()
    return true
  elseif session.is_open and not is_urgent and keys.press(desk, key, is_repeat) then
    return true
  elseif not command or not commands.can_run(command) then
    return session.is_editing() or desk.has_dialog()
  elseif not (is_repeat and is_urgent and key ~= "f7") then
    mouse.cancel()
    desk.drop_focus()
    command.run()
    -- The key may yet bring its letter, which is not for a field that it has opened.
    desk.skips_text = #key == 1 and not desk.holds("ctrl")
  end
  return true
end

function handlers.keyreleased(key)
  desk.keys_down[key], desk.skips_text = nil, false
end

for name, is_composing in pairs { textinput = false, textedited = true } do
  handlers[name] = function(text)
    local skips = desk.skips_text
    desk.skips_text = false
    return skips or keys.type(desk, text, is_composing) or session.is_held()
  end
end

function handlers.focus(has_focus)
  if not has_focus then
    desk.keys_down = {}
    mouse.cancel()
  end
end

function handlers.mousefocus(has_focus)
  pointer.handlers.mousefocus(desk, has_focus)
end

---@param x number in the game's screen units
---@param y number
---@return number x in the window
---@return number y
local function follow(x, y)
  desk.mouse_x, desk.mouse_y = view.screen_to_window(x, y)
  return desk.mouse_x, desk.mouse_y
end

function handlers.mousepressed(x, y, button, is_touch, presses)
  x, y = follow(x, y)
  local is_on_panel = pointer.handlers.mousepressed(desk, x, y, button, is_touch, presses)
  menus.settle(desk)
  if not is_on_panel and (session.is_held() or session.picker or session.is_open and desk.holds("ctrl")) then
    mouse.press(x, y, button, presses)
    return true
  end
  return is_on_panel
end

function handlers.mousereleased(x, y, button)
  x, y = follow(x, y)
  pointer.handlers.mousereleased(desk, x, y, button)
  mouse.release(x, y, button)
end

function handlers.mousemoved(x, y)
  x, y = follow(x, y)
  mouse.move(x, y)
  return pointer.handlers.mousemoved(desk, x, y) or session.is_held()
end

function handlers.wheelmoved(x, y)
  local is_on_panel = pointer.handlers.wheelmoved(desk, x, y)
  if not is_on_panel and session.is_held() then
    mouse.turn_wheel(y)
  end
  return is_on_panel or session.is_held()
end

for _, name in ipairs { "gamepadpressed", "joystickpressed", "touchpressed", "touchmoved" } do
  handlers[name] = session.is_editing
end

-- The game gets it once it is whole again, since it may save itself.
function handlers.quit()
  if not desk.has_dialog() or not session.level or session.level.history:is_saved() then
    levels.close(function()
      modes.close()
      queue[#queue + 1] = { "quit" }
    end)
  end
  return true
end

---@param name string?
---@param ... any
---@return boolean was_event
function events.take(name, ...)
  if not name then
    return false
  end
  local ok, is_kept = true, false
  if handlers[name] then
    ok, is_kept = session.try(handlers[name], ...)
    session.is_stale = session.is_stale or name ~= "mousemoved" or mouse.is_busy()
  end
  queue[#queue + 1] = ok and not is_kept and { name, ... } or nil
  return true
end

---@param closed_source EventSource
function events.start(closed_source)
  function input.unclaimed()
    if taken < #queue then
      taken = taken + 1
      return unpack(queue[taken])
    elseif taken > 0 then
      queue, taken = {}, 0
    end
    if not events.is_polled then
      return closed_source()
    end
  end
end

return events
