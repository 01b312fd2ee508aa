local control_names = require("core.control_names")
local controls = require("core.controls")
local errors = require("core.errors")
local kinds = require("core.kinds")
local native = require("core.native")
local pads = require("core.pads")
local shipped = require("core.shipped")
local tables = require("core.tables")
local types = require("core.types")

local PAD = { subject = "cs.gamepad: pad", type = "integer", min = 1, max = control_names.PAD_LIMIT }
local DEAD_ZONE = { subject = "cs.gamepad.set_dead_zone: size", type = "number", min = 0, max = 0.95 }
local STRENGTH = { subject = "cs.gamepad.rumble: a strength", type = "number", min = 0, max = 1 }
local SECONDS = { subject = "cs.gamepad.rumble: seconds", type = "number", min = 0, max = 60 }
local PATH = { subject = "cs.gamepad.load_mappings: path", type = "string" }

---For each pad's number, and "" for any pad, the controls that scripts have asked about.
---@type table<integer|string, table<string, Control>>
local known = {}

---@param pad any
---@param name any
---@param subject string
---@return Control
local function look_up(pad, name, subject)
  pads.start()
  local suffix = pad == "" and "" or types.check(PAD, pad)
  local is_raw = control_names.has("joystick control", name)
  if not is_raw then
    control_names.check("pad control", name, subject)
  end
  known[pad] = known[pad] or {}
  known[pad][name] = controls.group((is_raw and "joy" or "pad") .. suffix)[name]
  return known[pad][name]
end

---@param pad any
---@param name any
---@param subject string
---@return Control
local function find(pad, name, subject)
  if type(pad) == "string" then
    pad, name = "", pad
  end
  return known[pad] and known[pad][name] or look_up(pad, name, subject)
end

---Makes a query that takes a pad's number, unless any pad will do, and then buttons.
---@param test fun(button: Control): boolean
---@param subject string
---@return function
local function any_button(test, subject)
  local function query(pad, button, other, ...)
    if test(find(pad, button, subject)) then
      return true
    elseif type(pad) == "string" then
      return button ~= nil and query(button, other, ...)
    end
    return other ~= nil and query(pad, other, ...)
  end
  return query
end

---@param pad any
---@return Pad?
local function connected(pad)
  pads.start()
  return pads.connected[types.check(PAD, pad)]
end

---Reads an SDL mapping file, such as gamecontrollerdb.txt.
---@api cs.gamepad.load_mappings
---@param path string
---@return integer count of the mappings for this platform
local function load_mappings(path)
  pads.start()
  local count, line_number = 0, 0
  for raw_line in shipped.lines(types.check(PATH, path), "cs.gamepad.load_mappings") do
    local line = raw_line:match("%S.*") or ""
    line_number = line_number + 1
    if line:find("^[^#]") then
      local is_mapping = line:find("^%w+,[^,]*,[^:]+:") and not line:find("%z")
      local added = is_mapping and native.pads_add_mapping(line:match("^.*%S")) or -1
      if added < 0 then
        errors.raise("cs.gamepad.load_mappings: %s:%d: %s", path, line_number,
          is_mapping and native.last_error() or "a mapping is GUID,name,button:source,...")
      end
      count = count + added
    end
  end
  native.pads_apply_mappings()
  return count
end

---@api cs.gamepad # Gamepads and joysticks, by their numbers. Where the number is left out, any pad counts.
---@param gamepad table
return function(gamepad)
  ---Whether any of the buttons is held.
  ---@api cs.gamepad.is_down fun(pad: integer|PadControl, ...: PadControl): boolean
  gamepad.is_down = any_button(controls.is_down, "cs.gamepad.is_down")
  ---Whether any of the buttons went down in this step.
  ---@api cs.gamepad.pressed fun(pad: integer|PadControl, ...: PadControl): boolean
  gamepad.pressed = any_button(controls.was_pressed, "cs.gamepad.pressed")
  ---Whether any of the buttons went up in this step.
  ---@api cs.gamepad.released fun(pad: integer|PadControl, ...: PadControl): boolean
  gamepad.released = any_button(controls.was_released, "cs.gamepad.released")

  ---An axis's value from -1 to 1, less the dead zone.
  ---@param pad integer|PadControl
  ---@param axis PadControl?
  ---@return number
  function gamepad.get_axis(pad, axis)
    return find(pad, axis, "cs.gamepad.get_axis").value
  end

  ---The numbers of the pads that are plugged in.
  ---@return integer[]
  function gamepad.list()
    pads.start()
    return tables.sorted_keys(pads.connected)
  end

  ---Whether the pad is plugged in.
  ---@param pad integer
  ---@return boolean
  function gamepad.is_connected(pad)
    return connected(pad) ~= nil
  end

  ---What the pad is; nil unless it is plugged in.
  ---@param pad integer
  ---@return { name: string, guid: string, is_gamepad: boolean }?
  function gamepad.get_info(pad)
    local found = connected(pad)
    return found and { name = found.name, guid = found.guid, is_gamepad = found.is_gamepad }
  end

  ---Sets how far a stick moves before it counts; 0.2 at first.
  ---@param size number
  function gamepad.set_dead_zone(size)
    pads.set_dead_zone(types.check(DEAD_ZONE, size))
  end

  ---How far a stick moves before it counts.
  ---@return number
  function gamepad.get_dead_zone()
    return pads.dead_zone
  end

  ---Shakes the pad, by default for a quarter of a second.
  ---@param pad integer
  ---@param low number the heavy motor's strength, from 0 to 1
  ---@param high number? the light motor's; the same if left out
  ---@param seconds number?
  ---@return boolean has_motors
  function gamepad.rumble(pad, low, high, seconds)
    return native.pads_rumble(types.check(PAD, pad), types.check(STRENGTH, low), types.check(STRENGTH, high or low),
      types.check(SECONDS, seconds or 0.25))
  end

  gamepad.load_mappings = load_mappings

  table.insert(kinds.observers, function(kind)
    for entry in pairs(kind.entries) do
      if entry:find("^on_gamepad") or entry:find("^on_joystick") then
        pads.start()
      end
    end
  end)
end
