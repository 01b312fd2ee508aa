local controls = require("core.controls")
local input = require("core.input")
local tables = require("core.tables")
local types = require("core.types")

local REPEAT = { subject = "cs.keyboard.set_key_repeat: repeats", type = "boolean" }

local keys, scancodes = controls.group("key"), controls.group("scancode")

---The scancode of each key that is held.
---@type table<string, string>
local held = {}

---@param key string
---@param scancode string
---@param is_repeat boolean
local function press(key, scancode, is_repeat)
  if not is_repeat then
    held[key] = scancode
    controls.press(keys[key], "keyboard")
    controls.press(scancodes[scancode])
  end
end

---@param key string
---@param scancode string
---@return boolean? is_stray
local function release(key, scancode)
  if not held[key] then
    -- The layout may have changed while the key was down.
    for other, its_scancode in tables.sorted_pairs(held) do
      if its_scancode == scancode and scancode ~= "unknown" then
        input.deliver("keyreleased", other, scancode)
      end
    end
    return true
  end
  controls.set(keys[key], 0)
  controls.set(scancodes[held[key]], 0)
  controls.set(scancodes[scancode], 0)
  held[key] = nil
end

---@api cs.keyboard # The state of the keys, and typing.
---@param keyboard table
return function(keyboard)
  ---@api cs.keyboard.is_down fun(key: Key, ...: Key): boolean # Whether any of the keys is held.
  ---@api cs.keyboard.pressed fun(key: Key, ...: Key): boolean # Whether any of them went down in this step.
  ---@api cs.keyboard.released fun(key: Key, ...: Key): boolean # Whether any of them went up in this step.
  controls.add_queries(keyboard, "keyboard", function(key, subject)
    return controls.find(keys, "key", key, subject)
  end)

  ---Whether any of the keys at these places of a US keyboard is held.
  ---@param scancode Key
  ---@param other Key?
  ---@param ... Key
  ---@return boolean
  function keyboard.is_scancode_down(scancode, other, ...)
    return controls.find(scancodes, "scancode", scancode, "cs.keyboard.is_scancode_down").is_down
      or (other ~= nil and keyboard.is_scancode_down(other, ...))
  end

  ---Sets whether `on_keypressed` also gets the presses that a held key repeats.
  ---@param repeats boolean
  function keyboard.set_key_repeat(repeats)
    input.repeats_keys = types.check(REPEAT, repeats)
  end

  ---Whether `on_keypressed` gets a held key's repeats.
  ---@return boolean
  function keyboard.has_key_repeat()
    return input.repeats_keys
  end

  input.track("keypressed", press)
  input.track("keyreleased", release)
  input.track("focus", function(has_focus)
    for key, scancode in tables.sorted_pairs(has_focus and {} or held) do
      input.deliver("keyreleased", key, scancode)
    end
  end)
end
