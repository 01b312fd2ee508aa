local controls = require("core.controls")
local ffi = require("ffi")
local input = require("core.input")
local native = require("core.native")
local state = require("core.state")
local tables = require("core.tables")
local types = require("core.types")

local WHEEL_DIRECTIONS = { "left", "right", "down", "up" }

local buttons, wheel_controls = controls.group("mouse"), controls.group("wheel")
local mouse_x, mouse_y = 0, 0
local world_point = ffi.new("double[2]")

---@class StepTotal
---@field x number
---@field y number
---@field step integer

---@type StepTotal, StepTotal
local motion, wheel = { x = 0, y = 0, step = -1 }, { x = 0, y = 0, step = -1 }

---@param total StepTotal
---@return number x
---@return number y
local function read(total)
  if total.step ~= state.step_count then
    return 0, 0
  end
  return total.x, total.y
end

---@param total StepTotal
---@param dx number
---@param dy number
local function add(total, dx, dy)
  local x, y = read(total)
  total.x, total.y, total.step = x + dx, y + dy, state.step_count
end

local function track_pointer()
  input.track("mousemoved", function(x, y, dx, dy)
    mouse_x, mouse_y = x, y
    add(motion, dx, dy)
  end)

  input.track("mousepressed", function(x, y, button, is_touch)
    mouse_x, mouse_y = x, y
    controls.press(buttons[button], not is_touch and "mouse" or nil)
  end)

  input.track("mousereleased", function(x, y, button)
    local is_stray = not buttons[button].is_down
    mouse_x, mouse_y = x, y
    controls.set(buttons[button], 0)
    return is_stray
  end)

  input.track("focus", function(has_focus)
    for button, control in tables.sorted_pairs(has_focus and {} or buttons) do
      if control.is_down then
        input.deliver("mousereleased", mouse_x, mouse_y, button, false, 1)
      end
    end
  end)
end

-- To an action, a turn of the wheel is a tap.
local function track_wheel()
  input.track("wheelmoved", function(x, y)
    add(wheel, x, y)
    if x ~= 0 then
      controls.press(wheel_controls[x < 0 and "left" or "right"], "mouse")
    end
    if y ~= 0 then
      controls.press(wheel_controls[y < 0 and "down" or "up"], "mouse")
    end
  end)

  input.after("wheelmoved", function()
    for _, direction in ipairs(WHEEL_DIRECTIONS) do
      controls.set(wheel_controls[direction], 0)
    end
  end)
end

---@api cs.mouse # The mouse, in the screen's units. Button 1 is the left, 2 the right and 3 the middle.
---@param mouse table
return function(mouse)
  ---@api cs.mouse.is_down fun(button: integer, ...: integer): boolean # Whether any of the buttons is held.
  ---@api cs.mouse.pressed fun(button: integer, ...: integer): boolean # Whether any of them went down in this step.
  ---@api cs.mouse.released fun(button: integer, ...: integer): boolean # Whether any of them went up in this step.
  controls.add_queries(mouse, "mouse", function(button, subject)
    return rawget(buttons, button)
      or buttons[types.check({ subject = subject .. ": button", type = "integer", min = 1, max = 255 }, button)]
  end)

  ---The pointer's place on the screen.
  ---@return number x
  ---@return number y
  function mouse.get_position()
    return mouse_x, mouse_y
  end

  ---The point of the world under the pointer, through the current camera.
  ---@return number x
  ---@return number y
  function mouse.get_world_position()
    native.mouse_to_world(mouse_x, mouse_y, world_point)
    return world_point[0], world_point[1]
  end

  ---How far the mouse moved in this step.
  ---@return number dx
  ---@return number dy
  function mouse.get_motion()
    return read(motion)
  end

  ---How far the wheel turned in this step: right and away from the player.
  ---@return number x
  ---@return number y
  function mouse.get_wheel()
    return read(wheel)
  end

  track_pointer()
  track_wheel()
end
