-- The events that the devices send, and their arguments. A script takes each as on_<name>.
local control_names = require("core.control_names")
local errors = require("core.errors")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local events = {}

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
  keypressed = { KEY, SCANCODE, boolean("is_repeat", false) },
  keyreleased = { KEY, SCANCODE },
  textinput = { text("text") },
  textedited = { text("text"), integer("start", 0), integer("length", 0) },
  mousemoved = { X, Y, DX, DY, IS_TOUCH },
  mousepressed = CLICK,
  mousereleased = CLICK,
  wheelmoved = { X, Y },
  touchpressed = TOUCH,
  touchmoved = TOUCH,
  touchreleased = TOUCH,
  joystickadded = { PAD, text("name", "Gamepad"), text("guid", ""), boolean("is_gamepad", true) },
  joystickremoved = { PAD },
  joystickpressed = JOYSTICK_BUTTON,
  joystickreleased = JOYSTICK_BUTTON,
  joystickaxis = { PAD, integer("axis", nil, 1, 256), VALUE },
  joystickhat = { PAD, integer("hat", nil, 1, 256), control("direction", "hat direction") },
  gamepadpressed = PAD_BUTTON,
  gamepadreleased = PAD_BUTTON,
  gamepadaxis = { PAD, control("axis", "pad axis"), VALUE },
  filedropped = { text("path") },
  directorydropped = { text("path") },
  focus = { boolean("has_focus") },
  mousefocus = { boolean("has_focus") },
  visible = { boolean("is_visible") },
  resize = { integer("width", nil, 1), integer("height", nil, 1) },
  displayrotated = { integer("display", nil, 1), text("orientation") },
  lowmemory = {},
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
