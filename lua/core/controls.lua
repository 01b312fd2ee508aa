-- The state of each key, button and axis, and of the actions bound to them. It changes only when an
-- event comes: a press is stamped with its step, so nothing has to be cleared after one.
local clear = require("table.clear")
local control_names = require("core.control_names")
local state = require("core.state")

local controls = {}

---@class Switch
---@field value number from -1 to 1
---@field is_down boolean
---@field pressed_at integer the last step that saw a press
---@field released_at integer

---@class Control: Switch
---@field name string as a binding spells it
---@field actions Action[]
---@field is_consumed boolean a script kept this press from the actions

---@class Action: Switch
---@field bindings string[]
---@field controls Control[]
---@field signs number[] 1 or -1 for each control
---@field press_count integer in the step `pressed_at`

---@alias ControlGroup table<string|integer, Control>

-- Two levels, so that a stick that trembles near one does not press again and again.
local PRESS_LEVEL, RELEASE_LEVEL = 0.5, 0.4

---The controls that the current event has changed.
---@type Control[]
local changed = {}

---@type table<string, ControlGroup>
local groups = {}

---The latest press by the player, and how many there have been.
controls.latest = { name = "", device = "keyboard", step = -1, count = 0 }

---@return table
function controls.new_switch()
  return { value = 0, is_down = false, pressed_at = -1, released_at = -1 }
end

---The controls that bindings name as "prefix:name". Each is made when it is first indexed.
---@param prefix string
---@return ControlGroup
function controls.group(prefix)
  groups[prefix] = groups[prefix] or setmetatable({}, {
    __index = function(group, name)
      local control = controls.new_switch()
      control.name, control.actions, control.is_consumed = prefix == "key" and name or prefix .. ":" .. name, {}, false
      group[name] = control
      return control
    end,
  })
  return groups[prefix]
end

---The control for a name that a script gave. Raises an error if the family has no such name.
---@param group ControlGroup
---@param family string
---@param name any
---@param subject string
---@return Control
function controls.find(group, family, name, subject)
  local control = rawget(group, name)
  if not control then
    control_names.check(family, name, subject)
  end
  return control or group[name]
end

---@param switch Switch
---@return boolean
function controls.is_down(switch)
  return switch.is_down
end

---@param switch Switch
---@return boolean
function controls.was_pressed(switch)
  return switch.pressed_at == state.step_count
end

---@param switch Switch
---@return boolean
function controls.was_released(switch)
  return switch.released_at == state.step_count
end

---Adds `is_down`, `pressed` and `released` to a system. Each is true if it holds for any name given.
---@param system table
---@param system_name string
---@param find fun(name: any, subject: string): Switch
function controls.add_queries(system, system_name, find)
  local tests = { is_down = controls.is_down, pressed = controls.was_pressed, released = controls.was_released }
  for name, test in pairs(tests) do
    local subject = ("cs.%s.%s"):format(system_name, name)
    local function query(first, other, ...)
      return test(find(first, subject)) or (other ~= nil and query(other, ...))
    end
    system[name] = query
  end
end

---@param control Control
---@param value number
---@param device string? names the device, to make a press of this control the latest
function controls.set(control, value, device)
  local is_down = math.abs(value) >= (control.is_down and RELEASE_LEVEL or PRESS_LEVEL)
  if is_down ~= control.is_down then
    control[is_down and "pressed_at" or "released_at"] = state.step_count
    if is_down and device then
      controls.latest.name, controls.latest.device, controls.latest.step = control.name, device, state.step_count
      controls.latest.count = controls.latest.count + 1
    end
  end
  if value ~= control.value then
    changed[#changed + 1] = control
  end
  control.value, control.is_down = value, is_down
end

---Brings an action up to date with its controls.
---@param action Action
---@param is_quiet boolean? what is already held does not count as a press
function controls.refresh(action, is_quiet)
  local highest, lowest, is_down = 0, 0, false
  for index, control in ipairs(action.controls) do
    if not control.is_consumed then
      local value = control.value * action.signs[index]
      highest, lowest, is_down = math.max(highest, value), math.min(lowest, value), is_down or control.is_down
    end
  end
  if is_down and not action.is_down and not is_quiet then
    action.press_count = controls.was_pressed(action) and action.press_count + 1 or 1
    action.pressed_at = state.step_count
  elseif action.is_down and not is_down then
    action.released_at = state.step_count
  end
  action.value, action.is_down = highest + lowest, is_down
end

---Passes an event's changes on to the actions, once the scripts have seen it.
---@param is_consumed boolean
function controls.settle(is_consumed)
  for _, control in ipairs(changed) do
    control.is_consumed = control.is_down and (control.is_consumed or is_consumed and controls.was_pressed(control))
  end
  for _, control in ipairs(changed) do
    for _, action in ipairs(control.actions) do
      controls.refresh(action)
    end
  end
  clear(changed)
end

---Presses a button. If its release never came, that is made up for first.
---@param control Control
---@param device string?
function controls.press(control, device)
  if control.is_down then
    controls.set(control, 0)
    controls.settle(false)
  end
  controls.set(control, 1, device)
end

return controls
