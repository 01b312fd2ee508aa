local input = require("core.input")
local types = require("core.types")

local BUTTON = { subject = "cs.mouse.is_down: button", type = "integer", min = 1 }

local mouse_x, mouse_y = 0, 0

---@type table<integer, boolean>
local is_held = {}

---@param mouse table
return function(mouse)
  ---@return number x
  ---@return number y
  function mouse.get_position()
    return mouse_x, mouse_y
  end

  ---@param button integer 1 is the left, 2 the right and 3 the middle
  ---@return boolean
  function mouse.is_down(button)
    return is_held[types.check(BUTTON, button)] or false
  end

  input.listen("mousemoved", function(x, y)
    mouse_x, mouse_y = x, y
  end)

  input.listen("mousepressed", function(x, y, button)
    mouse_x, mouse_y, is_held[button] = x, y, true
  end)

  input.listen("mousereleased", function(x, y, button)
    mouse_x, mouse_y, is_held[button] = x, y, false
  end)
end
