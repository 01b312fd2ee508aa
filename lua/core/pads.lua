-- The state of joysticks and gamepads, from their events.
local control_names = require("core.control_names")
local controls = require("core.controls")
local input = require("core.input")
local native = require("core.native")
local tables = require("core.tables")

local pads = {}

---@class Pad
---@field name string
---@field guid string
---@field is_gamepad boolean
---@field pad ControlGroup by the names that its mapping gives
---@field joy ControlGroup by the device's own numbers
---@field held table<string|integer, boolean> buttons, by name and by number
---@field axes table<string|integer, number> before the dead zone, by name and by number
---@field hats table<integer, string>

---@type table<integer, Pad>
local connected = {}
pads.connected = connected

pads.dead_zone = 0.2

local PARTNERS = { leftx = "lefty", lefty = "leftx", rightx = "righty", righty = "rightx" }
local HAT_DIRECTIONS = { "u", "d", "l", "r" }

local has_started, has_focus = false, true

---Call before anything that may need a real pad.
function pads.start()
  if not has_started then
    has_started = true
    native.pads_start()
  end
end

---A pad's first event connects it, so a test need not feed `joystickadded`.
---@param number integer
---@return Pad
local function pad_of(number)
  connected[number] = connected[number] or {
    name = "Gamepad", guid = "", is_gamepad = true, held = {}, axes = {}, hats = {},
    pad = controls.group("pad" .. number), joy = controls.group("joy" .. number),
  }
  return connected[number]
end

---Sets a pad's control, and the one that follows whichever pad pushes it furthest.
---@param pad Pad
---@param prefix "pad"|"joy"
---@param name string
---@param value number
---@param is_quiet boolean? it is not to be the latest press
local function set(pad, prefix, name, value, is_quiet)
  controls.set(pad[prefix][name], value)
  local furthest = 0
  for number = 1, control_names.PAD_LIMIT do
    local other = connected[number] and connected[number][prefix][name].value or 0
    furthest = math.abs(other) > math.abs(furthest) and other or furthest
  end
  -- A gamepad reports each press twice, and its name is the better one to keep.
  is_quiet = is_quiet or (prefix == "joy" and pad.is_gamepad)
  controls.set(controls.group(prefix)[name], furthest, not is_quiet and "gamepad" or nil)
end

---A stick's dead zone is round, and what is left of its reach is stretched to start from 0.
---@param value number
---@param across number the stick's other axis
---@return number
local function without_dead_zone(value, across)
  local length = math.sqrt(value * value + across * across)
  if length <= pads.dead_zone then
    return 0
  end
  return value / length * (math.min(length, 1) - pads.dead_zone) / (1 - pads.dead_zone)
end

---@param pad Pad
---@param axis string|integer
local function refresh_axis(pad, axis)
  local is_named = type(axis) == "string"
  local prefix, name = is_named and "pad" or "joy", is_named and axis or "axis" .. axis
  ---@cast name string
  local value = without_dead_zone(pad.axes[axis] or 0, pad.axes[PARTNERS[axis]] or 0)
  local has_halves = PARTNERS[axis] ~= nil or not is_named
  set(pad, prefix, name, value, has_halves)
  if has_halves then
    set(pad, prefix, name .. "+", math.max(value, 0))
    set(pad, prefix, name .. "-", math.max(0 - value, 0))
  end
end

---@param number integer
---@param axis string|integer
---@param value number
local function move_axis(number, axis, value)
  local pad = pad_of(number)
  pad.axes[axis] = value
  refresh_axis(pad, axis)
  if PARTNERS[axis] then
    refresh_axis(pad, PARTNERS[axis])
  end
end

---@param number integer
---@param hat integer
---@param direction string
local function move_hat(number, hat, direction)
  local pad = pad_of(number)
  pad.hats[hat] = direction
  for _, part in ipairs(HAT_DIRECTIONS) do
    set(pad, "joy", "hat" .. hat .. part, direction:find(part) and 1 or 0)
  end
end

---@param pad Pad
---@param button string|integer
---@param is_down boolean
local function set_button(pad, button, is_down)
  local is_named = type(button) == "string"
  pad.held[button] = is_down or nil
  set(pad, is_named and "pad" or "joy", (is_named and "" or "button") .. button, is_down and 1 or 0)
end

---@param number integer
---@param button string|integer
local function press(number, button)
  local pad = pad_of(number)
  if pad.held[button] then
    set_button(pad, button, false)
    controls.settle(false)
  end
  set_button(pad, button, true)
end

---@param number integer
---@param button string|integer
---@return boolean? is_stray
local function release(number, button)
  if not connected[number] or not connected[number].held[button] then
    return true
  end
  set_button(connected[number], button, false)
end

---@param number integer
local function release_all(number)
  local pad = connected[number]
  for button in tables.sorted_pairs(pad.held) do
    input.deliver(type(button) == "string" and "gamepadreleased" or "joystickreleased", number, button)
  end
  for axis, value in tables.sorted_pairs(pad.axes) do
    if value ~= 0 then
      input.deliver(type(axis) == "string" and "gamepadaxis" or "joystickaxis", number, axis, 0)
    end
  end
  for hat, direction in tables.sorted_pairs(pad.hats) do
    if direction ~= "c" then
      input.deliver("joystickhat", number, hat, "c")
    end
  end
end

---@param dead_zone number
function pads.set_dead_zone(dead_zone)
  pads.dead_zone = dead_zone
  for _, pad in tables.sorted_pairs(connected) do
    for axis in tables.sorted_pairs(pad.axes) do
      refresh_axis(pad, axis)
    end
  end
  controls.settle(false)
end

---A pad goes on sending while another window has the focus.
---@param tracker function
---@return Listener
local function while_focused(tracker)
  return function(number, control, value)
    if has_focus then
      tracker(number, control, value)
    end
    return not has_focus
  end
end

input.track("gamepadpressed", while_focused(press))
input.track("joystickpressed", while_focused(press))
input.track("gamepadreleased", release)
input.track("joystickreleased", release)
input.track("gamepadaxis", while_focused(move_axis))
input.track("joystickaxis", while_focused(move_axis))
input.track("joystickhat", while_focused(move_hat))

input.track("joystickadded", function(number, name, guid, is_gamepad)
  local pad = pad_of(number)
  pad.name, pad.guid, pad.is_gamepad = name, guid, is_gamepad
end)

input.track("joystickremoved", function(number)
  if not connected[number] then
    return true
  end
  release_all(number)
  connected[number] = nil
end)

input.track("focus", function(is_focused)
  for number in tables.sorted_pairs(is_focused and {} or connected) do
    release_all(number)
  end
  has_focus = is_focused
end)

return pads
