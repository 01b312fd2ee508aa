local errors = require("core.errors")
local input = require("core.input")
local native = require("core.native")
local suggest = require("core.suggest")

---Whether each key is held. Holds every key's name, so that a misspelt one can be told.
---@type table<string, boolean>
local is_held = {}
for scancode = 0, native.keys_scancode_count() - 1 do
  is_held[native.string(native.keys_scancode_name(scancode)) or "unknown"] = false
end

---@param key any
---@return boolean
local function is_key_down(key)
  local held = is_held[key]
  -- Other layouts have keys named by any one character.
  if held == nil and not (type(key) == "string" and key:find("^[^%u%s][\128-\191]*$")) then
    errors.raise("cs.keyboard.is_down: there is no key %s%s", errors.show(key), suggest.hint(key, is_held))
  end
  return held or false
end

---@param keyboard table
return function(keyboard)
  ---Whether any of the keys is held.
  ---@param key string
  ---@param other string?
  ---@param ... string
  ---@return boolean
  function keyboard.is_down(key, other, ...)
    return is_key_down(key) or (other ~= nil and keyboard.is_down(other, ...))
  end

  input.listen("keypressed", function(key, _, is_repeat)
    is_held[key] = true
    return is_repeat
  end)

  input.listen("keyreleased", function(key)
    is_held[key] = false
  end)
end
