local actions = require("core.actions")
local controls = require("core.controls")
local core_input = require("core.input")
local errors = require("core.errors")
local events = require("core.events")
local state = require("core.state")
local tables = require("core.tables")
local types = require("core.types")

local ACTION = { subject = "cs.input.bind: action", type = "string" }
local SOURCE = { subject = "cs.input.set_source: source", type = "function", optional = true }

local find = actions.find

---@param first any
---@param second any
---@param subject string
---@return number
local function axis(first, second, subject)
  if second == nil then
    return find(first, subject).value
  end
  return math.abs(find(second, subject).value) - math.abs(find(first, subject).value)
end

---@param name string?
---@param ... any
---@return any ...
local function checked(name, ...)
  if name ~= nil then
    return unpack(events.complete("the input source", name, ...))
  end
end

---A script's source in place of the devices. The window can still be closed.
---@param source EventSource
---@return EventSource
local function instead_of_devices(source)
  return function()
    for name in core_input.devices do
      if name == "quit" then
        return name
      end
    end
    return checked(source())
  end
end

---@param input table
local function add_queries(input)
  ---Whether any of the action's controls is held.
  ---@param action string
  ---@return boolean
  function input.down(action)
    return find(action, "cs.input.down").is_down
  end

  ---Whether the action went down in this step, even if it is up again.
  ---@param action string
  ---@return boolean
  function input.pressed(action)
    return controls.was_pressed(find(action, "cs.input.pressed"))
  end

  ---Whether the action went up in this step.
  ---@param action string
  ---@return boolean
  function input.released(action)
    return controls.was_released(find(action, "cs.input.released"))
  end

  ---How many times the action went down in this step.
  ---@param action string
  ---@return integer
  function input.press_count(action)
    local found = find(action, "cs.input.press_count")
    return controls.was_pressed(found) and found.press_count or 0
  end

  ---From -1 to 1: one action's value, or the second's less the first's.
  ---@param action string
  ---@param positive string?
  ---@return number
  function input.axis(action, positive)
    return axis(action, positive, "cs.input.axis")
  end

  ---A direction no longer than 1, from two actions (x, y) or four (left, right, up, down).
  ---@param first string
  ---@param second string
  ---@param up string?
  ---@param down string?
  ---@return number x
  ---@return number y
  function input.vector(first, second, up, down)
    local x = axis(first, up and second, "cs.input.vector")
    local y = axis(up or second, down, "cs.input.vector")
    local length = math.max(1, math.sqrt(x * x + y * y))
    return x / length, y / length
  end

  ---The binding for what the player pressed last in this step, if anything.
  ---@return string?
  function input.any_pressed()
    return controls.latest.step == state.step_count and controls.latest.name or nil
  end

  ---What the player used last, for choosing prompts.
  ---@return "keyboard"|"mouse"|"gamepad"|"touch"
  function input.get_last_device()
    return controls.latest.device
  end
end

---@param input table
local function add_binding(input)
  ---Makes an action, or replaces its bindings. They may also come as one list.
  ---@param action string
  ---@param ... Key|string[]
  function input.bind(action, ...)
    types.check(ACTION, action)
    local bindings = select("#", ...) == 1 and type(...) == "table" and ... or { ... }
    local complaint = actions.complain(bindings)
    if complaint then
      errors.raise("cs.input.bind: %s: %s", errors.show(action), complaint)
    end
    actions.bind(action, bindings --[[@as string[] ]])
  end

  ---A copy of every action's bindings, as plain data.
  ---@return table<string, string[]>
  function input.get_bindings()
    local all = {}
    for name, action in pairs(actions.by_name) do
      all[name] = table.move(action.bindings, 1, #action.bindings, 1, {})
    end
    return all
  end

  ---The names of an action's controls on the device that the player used last, such as { "Space", "Left Shift" }.
  ---@param action string
  ---@return string[]
  function input.describe(action)
    return actions.describe(find(action, "cs.input.describe"))
  end

  ---Binds each action of a table like that of `get_bindings`. If any is wrong, none changes.
  ---@param all table<string, string[]>
  ---@return true?
  ---@return string? message
  function input.set_bindings(all)
    if type(all) ~= "table" then
      return nil, ("the bindings must be a table, not %s"):format(errors.show(all))
    end
    for name, bindings in tables.sorted_pairs(all) do
      local complaint = type(name) ~= "string" and "an action's name must be a string" or actions.complain(bindings)
      if complaint then
        return nil, ("%s: %s"):format(errors.show(name), complaint)
      end
    end
    for name, bindings in tables.sorted_pairs(all) do
      actions.bind(name, bindings)
    end
    return true
  end
end

---@api cs.input # Actions: the game's own names for keys, buttons and axes.
---@param input table
return function(input)
  add_queries(input)
  add_binding(input)

  ---Adds an event to those of the next step, as if a device had sent it.
  ---@param name EventName without "on_"
  ---@param ... any
  function input.feed(name, ...)
    core_input.feed(events.complete("cs.input.feed", name, ...))
  end

  ---Takes events from a function instead of the devices; with nil, from the devices again.
  ---@param source EventSource?
  function input.set_source(source)
    core_input.player = types.check(SOURCE, source) and instead_of_devices(source --[[@as EventSource]])
      or core_input.devices
  end
end
