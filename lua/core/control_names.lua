-- The names of keys, buttons and axes, by family, so that a misspelt one can be told.
local errors = require("core.errors")
local native = require("core.native")
local suggest = require("core.suggest")
local tables = require("core.tables")

local control_names = {}

---A key, by LÖVE's name. In a binding, any other control too.
---@api
---@alias Key string

---A gamepad's button or axis, or a joystick's, such as "button3".
---@api
---@alias PadControl string

control_names.PAD_LIMIT = require("ffi").C.PADS_LIMIT --[[@as integer]]

local PAD_AXES = { "leftx", "lefty", "rightx", "righty", "triggerleft", "triggerright" }
local PAD_BUTTONS = {
  "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick", "leftshoulder", "rightshoulder",
  "dpup", "dpdown", "dpleft", "dpright", "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad",
}

---@type table<string, table<string, any>>
local families = {
  ["pad button"] = tables.indices(PAD_BUTTONS),
  ["pad axis"] = tables.indices(PAD_AXES),
  ["hat direction"] = tables.indices { "c", "u", "d", "l", "r", "lu", "ld", "ru", "rd" },
  ["wheel direction"] = tables.indices { "up", "down", "left", "right" },
  ["pad control"] = tables.indices(PAD_BUTTONS),
  touch = { any = true },
  ["mouse button"] = {},
  ["joystick control"] = {},
}
for _, axis in ipairs(PAD_AXES) do
  for _, half in ipairs(axis:find("^trigger") and { "" } or { "", "+", "-" }) do
    families["pad control"][axis .. half] = true
  end
end

---Names that are too many to list.
---@type table<string, string[]>
local PATTERNS = {
  -- Other layouts have keys named by any one character.
  key = { "^[^%u%s%c][\128-\191]?[\128-\191]?[\128-\191]?$" },
  ["mouse button"] = { "^[1-9]%d?%d?$" },
  ["joystick control"] = { "^button[1-9]%d?%d?$", "^axis[1-9]%d?%d?[+-]?$", "^hat[1-9]%d?%d?[udlr]$" },
}

---@param family string
---@return table<string, any>
local function names_of(family)
  if not families[family] then
    local keys = {}
    for scancode = 0, native.keys_scancode_count() - 1 do
      keys[native.string(native.keys_scancode_name(scancode)) or "unknown"] = true
    end
    families.key, families.scancode = keys, keys
  end
  return families[family]
end
control_names.names_of = names_of

---@param family string
---@param name any
---@return boolean
function control_names.has(family, name)
  for _, pattern in ipairs(type(name) == "string" and PATTERNS[family] or {}) do
    if name:find(pattern) then
      return true
    end
  end
  return names_of(family)[name] ~= nil
end

---What is wrong with a name, if anything.
---@param family string
---@param name any
---@return string?
function control_names.complain(family, name)
  if not control_names.has(family, name) then
    return ("there is no %s %s%s"):format(family, errors.show(name), suggest.hint(name, names_of(family)))
  end
end

---@param family string
---@param name any
---@param subject string
function control_names.check(family, name, subject)
  local complaint = control_names.complain(family, name)
  if complaint then
    errors.raise("%s: %s", subject, complaint)
  end
end

return control_names
