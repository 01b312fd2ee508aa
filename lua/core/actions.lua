-- Named actions, and the bindings that tie them to controls: "space", "-left", "mouse:1", "pad2:a".
local control_names = require("core.control_names")
local controls = require("core.controls")
local errors = require("core.errors")
local pads = require("core.pads")
local suggest = require("core.suggest")
local tables = require("core.tables")

local actions = {}

---@type table<string, Action>
local by_name = {}
actions.by_name = by_name

local FAMILIES = {
  key = "key", scancode = "scancode", mouse = "mouse button", wheel = "wheel direction", touch = "touch",
  pad = "pad control", joy = "joystick control",
}

---@class ParsedBinding
---@field sign number
---@field device string
---@field group string
---@field name string

---@param binding any
---@return ParsedBinding?
---@return string? complaint
local function parse(binding)
  if type(binding) ~= "string" then
    return nil, ("a binding is a string such as \"space\" or \"pad:a\", not %s"):format(errors.show(binding))
  end
  local negated = binding:match("^%-(.+)")
  local device, number, name = (negated or binding):match("^(%a+)(%d*):(.+)$")
  if not device then
    device, number, name = "key", "", negated or binding
  end
  if not FAMILIES[device] then
    return nil, ("there is no device %s%s"):format(errors.show(device), suggest.hint(device, FAMILIES))
  end
  local is_pad_number = number:find("^[1-9]") and tonumber(number) <= control_names.PAD_LIMIT
  if number ~= "" and not ((device == "pad" or device == "joy") and is_pad_number) then
    return nil, ("there is no device %s"):format(errors.show(device .. number))
  end
  local complaint = control_names.complain(FAMILIES[device], name)
  if complaint then
    return nil, complaint
  end
  return { sign = negated and -1 or 1, device = device, group = device .. number, name = name }
end

---What is wrong with a list of bindings, if anything.
---@param bindings any
---@return string?
function actions.complain(bindings)
  if type(bindings) ~= "table" or #tables.sorted_keys(bindings) ~= #bindings then
    return ("the bindings must be a list, not %s"):format(errors.show(bindings))
  end
  for index = 1, #bindings do
    local _, complaint = parse(bindings[index])
    if complaint then
      return complaint
    end
  end
end

---@param action Action
local function detach(action)
  for _, control in ipairs(action.controls) do
    table.remove(control.actions, tables.indices(control.actions)[action])
  end
end

---Makes an action, or replaces its bindings, which `actions.complain` has passed.
---@param name string
---@param bindings string[]
function actions.bind(name, bindings)
  local action = by_name[name] or controls.new_switch()
  if by_name[name] then
    detach(action)
  end
  by_name[name] = action
  action.bindings, action.controls, action.signs = {}, {}, {}
  for index, binding in ipairs(bindings) do
    local parsed = assert(parse(binding))
    local control = controls.group(parsed.group)[parsed.device == "mouse" and tonumber(parsed.name) or parsed.name]
    action.bindings[index], action.controls[index], action.signs[index] = binding, control, parsed.sign
    table.insert(control.actions, action)
    if parsed.device == "pad" or parsed.device == "joy" then
      pads.start()
    end
  end
  controls.refresh(action, true)
end

---@param binding string a valid one
---@return boolean
function actions.is_for_pad(binding)
  local device = assert(parse(binding)).device
  return device == "pad" or device == "joy"
end

---The names of an action's controls, for a player to read: a pad's if that was used last, or else the others.
---@param action Action
---@return string[]
function actions.describe(action)
  local names = {}
  for _, binding in ipairs(action.bindings) do
    if actions.is_for_pad(binding) == (controls.latest.device == "gamepad") then
      local parsed = assert(parse(binding))
      names[#names + 1] = require("core.control_labels")(parsed.device, parsed.name)
    end
  end
  return names
end

---@param name any
---@param subject string
---@return Action
function actions.find(name, subject)
  return by_name[name]
    or errors.raise("%s: no action %s is bound%s", subject, errors.show(name), suggest.hint(name, by_name))
end

return actions
