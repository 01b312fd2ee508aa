-- The events that the devices send, and their arguments. A script takes each as on_<name>.
local control_names = require("core.control_names")
local errors = require("core.errors")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local events = {}

---An event, as `cs.input.feed` takes it.
---@api
---@alias EventName string

---@param type_name string
---@return fun(name: string, default: any, min: number?, max: number?): table
local function argument(type_name)
  return function(name, default, min, max)
    return { name = name, type = type_name, default = default, min = min, max = max }
  end
end

local number, integer, text, boolean = argument("number"), argument("integer"), argument("string"), argument("boolean")

---@param name string
---@param family string see core.control_names
---@param default string?
---@return table
local function control(name, family, default)
  return { name = name, type = "string", family = family, default = default }
end

local X, Y, DX, DY = number("x"), number("y"), number("dx", 0), number("dy", 0)
local IS_TOUCH, VALUE = boolean("is_touch", false), number("value", nil, -1, 1)
local KEY, SCANCODE = control("key", "key"), control("scancode", "scancode", "unknown")
local PAD = integer("pad", nil, 1, control_names.PAD_LIMIT)
local CLICK = { X, Y, integer("button", 1, 1, 255), IS_TOUCH, integer("presses", 1, 0) }
local TOUCH = { integer("id", nil, 1), X, Y, DX, DY, number("pressure", 1) }
local PAD_BUTTON = { PAD, control("button", "pad button") }
local JOYSTICK_BUTTON = { PAD, integer("button", nil, 1, 256) }

---Every argument is a string, a number or a boolean, so a run's events can be written down.
---@type table<string, table[]>
events.arguments = {
  ---@api entry.on_keypressed # A key goes down.
  keypressed = { KEY, SCANCODE, boolean("is_repeat", false) },
  ---@api entry.on_keyreleased # A key goes up.
  keyreleased = { KEY, SCANCODE },
  ---@api entry.on_textinput # The player types text.
  textinput = { text("text") },
  ---@api entry.on_textedited # An input method is composing text.
  textedited = { text("text"), integer("start", 0), integer("length", 0) },
  ---@api entry.on_mousemoved # The mouse moves.
  mousemoved = { X, Y, DX, DY, IS_TOUCH },
  ---@api entry.on_mousepressed # A mouse button goes down.
  mousepressed = CLICK,
  ---@api entry.on_mousereleased # A mouse button goes up.
  mousereleased = CLICK,
  ---@api entry.on_wheelmoved # The wheel turns: right, and away from the player.
  wheelmoved = { X, Y },
  ---@api entry.on_touchpressed # A finger comes down.
  touchpressed = TOUCH,
  ---@api entry.on_touchmoved # A finger moves.
  touchmoved = TOUCH,
  ---@api entry.on_touchreleased # A finger lifts.
  touchreleased = TOUCH,
  ---@api entry.on_joystickadded # A pad is plugged in.
  joystickadded = { PAD, text("name", "Gamepad"), text("guid", ""), boolean("is_gamepad", true) },
  ---@api entry.on_joystickremoved # A pad is unplugged.
  joystickremoved = { PAD },
  ---@api entry.on_joystickpressed # A button goes down, by the device's own number.
  joystickpressed = JOYSTICK_BUTTON,
  ---@api entry.on_joystickreleased # A button goes up, by the device's own number.
  joystickreleased = JOYSTICK_BUTTON,
  ---@api entry.on_joystickaxis # An axis moves, by the device's own number.
  joystickaxis = { PAD, integer("axis", nil, 1, 256), VALUE },
  ---@api entry.on_joystickhat # A hat changes direction.
  joystickhat = { PAD, integer("hat", nil, 1, 256), control("direction", "hat direction") },
  ---@api entry.on_gamepadpressed # A gamepad's button goes down.
  gamepadpressed = PAD_BUTTON,
  ---@api entry.on_gamepadreleased # A gamepad's button goes up.
  gamepadreleased = PAD_BUTTON,
  ---@api entry.on_gamepadaxis # A gamepad's stick or trigger moves.
  gamepadaxis = { PAD, control("axis", "pad axis"), VALUE },
  ---@api entry.on_filedropped # A file is dropped on the window.
  filedropped = { text("path") },
  ---@api entry.on_directorydropped # A folder is dropped on the window.
  directorydropped = { text("path") },
  ---@api entry.on_focus # The window gains or loses the keys.
  focus = { boolean("has_focus") },
  ---@api entry.on_mousefocus # The pointer enters or leaves the window.
  mousefocus = { boolean("has_focus") },
  ---@api entry.on_visible # The window is shown or hidden.
  visible = { boolean("is_visible") },
  ---@api entry.on_resize # The window changes size.
  resize = { integer("width", nil, 1), integer("height", nil, 1) },
  ---@api entry.on_displayrotated # A display is turned.
  displayrotated = { integer("display", nil, 1), text("orientation") },
  ---@api entry.on_lowmemory # The system is short of memory.
  lowmemory = {},
  ---@api entry.on_quit # The game is about to end. Returning true refuses, if it can be refused.
  quit = {},
}

events.names = tables.sorted_keys(events.arguments)

---An event that a script made, checked and with its defaults: its name, then its arguments.
---@param subject string
---@param name any
---@param ... any
---@return any[]
function events.complete(subject, name, ...)
  if not events.arguments[name] then
    errors.raise("%s: there is no event %s%s", subject, errors.show(name), suggest.hint(name, events.arguments))
  end
  local event = { name }
  for index, spec in ipairs(events.arguments[name]) do
    local value = select(index, ...)
    if value == nil then
      value = spec == SCANCODE and control_names.has("scancode", event[2]) and event[2] or spec.default
    end
    spec.subject = ("%s: %s's %s"):format(subject, name, spec.name)
    event[index + 1] = types.check(spec, value)
    if spec.family then
      control_names.check(spec.family, value, subject)
    end
  end
  return event
end

return events
