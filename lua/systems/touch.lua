local controls = require("core.controls")
local input = require("core.input")
local tables = require("core.tables")

---The fingers that are down, by id.
---@type table<integer, { x: number, y: number, pressure: number }>
local fingers = {}

local any_finger = controls.group("touch").any

---@api cs.touch # Fingers on a touch screen.
---@param touch table
return function(touch)
  ---The ids of the fingers that are down, in order.
  ---@return integer[]
  function touch.list()
    return tables.sorted_keys(fingers)
  end

  ---A finger's place on the screen; nil unless it is down.
  ---@param id integer
  ---@return number? x
  ---@return number? y
  function touch.get_position(id)
    local finger = fingers[id]
    return finger and finger.x, finger and finger.y
  end

  ---How hard a finger presses; nil unless it is down.
  ---@param id integer
  ---@return number?
  function touch.get_pressure(id)
    return fingers[id] and fingers[id].pressure
  end

  input.track("touchpressed", function(id, x, y, _, _, pressure)
    fingers[id] = { x = x, y = y, pressure = pressure }
    controls.set(any_finger, 1, "touch")
  end)

  input.track("touchmoved", function(id, x, y, _, _, pressure)
    local finger = fingers[id]
    if finger then
      finger.x, finger.y, finger.pressure = x, y, pressure
    end
    return not finger
  end)

  input.track("touchreleased", function(id)
    local is_stray = not fingers[id]
    fingers[id] = nil
    controls.set(any_finger, next(fingers) and 1 or 0)
    return is_stray
  end)

  input.track("focus", function(has_focus)
    for id, finger in tables.sorted_pairs(has_focus and {} or fingers) do
      input.deliver("touchreleased", id, finger.x, finger.y, 0, 0, finger.pressure)
    end
  end)
end
