-- Turns the events of keyboards and gamepads into commands for the menu that has the keys.
local controls = require("core.controls")
local focus = require("systems.ui.focus")
local hooks = require("core.hooks")
local input = require("core.input")
local menus = require("systems.ui.menus")
local pads = require("core.pads")
local scroll = require("systems.ui.scroll")
local state = require("core.state")
local widget = require("systems.ui.widget")

local keys = {}

local held_keys = controls.group("key")

---@type table<string, MenuCommand>
local KEYS = {
  up = "up", down = "down", left = "left", right = "right", tab = "next", escape = "back",
  ["return"] = "accept", kpenter = "accept", space = "accept",
  pageup = "page_up", pagedown = "page_down", home = "home", ["end"] = "end",
}

---@type table<string, MenuCommand>
local BUTTONS = {
  dpup = "up", dpdown = "down", dpleft = "left", dpright = "right", a = "accept", b = "back", start = "back",
  leftshoulder = "previous", rightshoulder = "next",
}

---The commands for an axis's negative and positive halves.
local AXES = {
  leftx = { "left", "right" }, lefty = { "up", "down" }, righty = { "page_up", "page_down" },
}

local IS_ONCE = { accept = true, back = true }

---The share of a view by which a command scrolls it, when there is nothing to move the focus to.
local PAGES = { page_up = -0.8, page_down = 0.8, up = -0.1, down = 0.1 }

local PUSHED, RELEASED = 0.6, 0.4
local REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.08

---What a gamepad is holding, which repeats as a key does.
---@type { control: string, command: MenuCommand, seconds: number }?
local repeating

---The command for which each pad's axis is pushed.
---@type table<string, MenuCommand?>
local pushed = {}

---Scrolls the nearest container around the focus that can, or else the menu's first.
---@param menu Node
---@param pages number
local function turn_page(menu, pages)
  local node = menu.focused or menu
  while node.parent and scroll.reach(node) == 0 do
    node = node.parent
  end
  for _, inner in ipairs(scroll.reach(node) == 0 and widget.flatten(menu) or {}) do
    node = scroll.reach(node) == 0 and inner.visible and inner or node
  end
  scroll.set(node, (node.scroll or 0) + pages * node.h)
end

---@param menu Node
---@param command MenuCommand
---@param from_pad boolean
---@return boolean consumed
local function run(menu, command, from_pad)
  local node = menu.focused
  if node and node.class.command(node, command, from_pad) then
    return true
  elseif command == "back" then
    menu.focused = menu.modal and node or nil
    return widget.notify(menu, "on_back", menu.handle) or not menu.modal
  end
  local target = focus.target(menu, command)
  if target then
    menus.move_focus(menu, target)
  elseif PAGES[command] then
    turn_page(menu, PAGES[command])
  end
  return true
end

---@param desk Desk
---@param modifier "shift"|"ctrl"|"alt" the command key counts as "ctrl"
---@return boolean
function keys.is_held(desk, modifier)
  local is_down = desk.is_key_down
  return is_down("l" .. modifier) or is_down("r" .. modifier)
    or modifier == "ctrl" and (is_down("lgui") or is_down("rgui"))
end

---@param desk Desk
---@param key string
---@param is_repeat boolean
---@return boolean? consumed
function keys.press(desk, key, is_repeat)
  local menu = menus.settle(desk)
  if not menu then
    return false
  end
  menu.opened_at = nil
  local node, shift = menu.focused, keys.is_held(desk, "shift")
  local command = key == "tab" and shift and "previous" or KEYS[key]
  if node and node.is_typing then
    -- An input method has the keys while it composes.
    if node.composition or node.class.key(node, key, shift, keys.is_held(desk, "ctrl")) then
      return true
    elseif not command or key == "space" then
      return not key:find("^f%d+$")
    end
  end
  if not command or keys.is_held(desk, "alt") then
    return false
  end
  return is_repeat and IS_ONCE[command] or run(menu, command, false)
end

---@param desk Desk
---@param text string
---@param is_composing boolean an input method has yet to finish it
---@return boolean consumed
function keys.type(desk, text, is_composing)
  local menu = menus.settle(desk)
  -- The key that opened the menu may yet bring its letter.
  local field = menu and menu.opened_at ~= state.step_count and desk.typing or nil
  if field and is_composing then
    field.composition = text ~= "" and text or nil
  elseif field then
    field.class.type(field, text)
  end
  return field ~= nil
end

---@param control string
---@param command MenuCommand?
---@return boolean consumed
local function press_pad(control, command)
  local menu = command and menus.settle()
  if not menu or not command then
    return false
  end
  repeating = not IS_ONCE[command] and { control = control, command = command, seconds = REPEAT_DELAY } or nil
  return run(menu, command, true)
end

---@param control string
local function release_pad(control)
  if repeating and repeating.control == control then
    repeating = nil
  end
end

---@param pad integer
---@param axis string
---@param value number
---@return boolean consumed
local function move_axis(pad, axis, value)
  if not AXES[axis] then
    return false
  end
  local control, command = pad .. axis, AXES[axis][value < 0 and 1 or 2]
  if pushed[control] and (pushed[control] ~= command or math.abs(value) < RELEASED) then
    pushed[control] = nil
    release_pad(control)
  end
  if not pushed[control] and math.abs(value) >= PUSHED then
    pushed[control] = command
    return press_pad(control, command)
  end
  return math.abs(value) >= RELEASED and menus.settle() ~= nil
end

---@param dt number
local function repeat_held(dt)
  local menu = repeating and menus.settle()
  if not menu or not repeating then
    repeating = nil
    return
  end
  -- The player's seconds, not the game's.
  repeating.seconds = repeating.seconds - dt / state.time_scale
  if repeating.seconds <= 0 then
    repeating.seconds = REPEAT_INTERVAL
    run(menu, repeating.command, true)
  end
end

function keys.start()
  pads.start()
  hooks.add("begin_step", repeat_held)
  function menus.desk.is_key_down(key)
    return held_keys[key].is_down
  end
  input.listen("keypressed", function(key, _, is_repeat)
    return keys.press(menus.desk, key, is_repeat)
  end)
  input.listen("textinput", function(text)
    return keys.type(menus.desk, text, false)
  end)
  input.listen("textedited", function(text)
    return keys.type(menus.desk, text, true)
  end)
  input.listen("gamepadpressed", function(pad, button)
    return press_pad(pad .. button, BUTTONS[button])
  end)
  input.listen("gamepadreleased", function(pad, button)
    release_pad(pad .. button)
  end)
  input.listen("gamepadaxis", move_axis)
end

return keys
