-- The slider.
local controls = require("systems.ui.controls")
local errors = require("core.errors")
local paint = require("systems.ui.paint")
local widget = require("systems.ui.widget")

---Without a `step`, keys move a slider by this share of its range.
local KEY_SHARE = 1 / 20

local BOUND = 1e15
local SIDEWAYS = controls.SIDEWAYS

---@api Slider # A number in a range.
local slider = widget.class("slider", {
  text = controls.TEXT,
  value = { type = "number", default = 0, doc = "Where it stands." },
  min = { type = "number", default = 0, min = -BOUND, max = BOUND, doc = "The value at its left end." },
  max = { type = "number", default = 1, min = -BOUND, max = BOUND, doc = "The value at its right end." },
  step = { type = "number", min = 1 / BOUND, max = BOUND, doc = "What its value moves by; nil for any amount." },
  format = { type = "function", doc = "Turns the value into its text." },
  on_change = controls.ON_CHANGE,
})
slider.takes_focus, slider.takes_sideways = true, true

---@param node Node
---@param value number
---@return number
local function within_range(node, value)
  return math.max(math.min(value, node.max), node.min)
end

---@param node Node
---@param value number
local function slide_to(node, value)
  if node.step and value < node.max then
    value = node.min + math.floor((value - node.min) / node.step + 0.5) * node.step
  end
  -- So that three steps of 0.1 give 0.3, and three back give 0.
  local decimals = math.max(12 - math.ceil(math.log10(math.max(math.abs(node.min), math.abs(node.max), 1 / BOUND))), 0)
  widget.change(node, within_range(node, tonumber(("%." .. decimals .. "f"):format(value)) + 0))
end

---@param node Node
---@param style Style
---@return number left of the line that the knob's middle moves on
---@return number length
---@return number number_width
local function track_of(node, style)
  local x, width = controls.part_of(node, style)
  local knob, number_width = style.line_height * 0.8, math.min(style.line_height * 2.4, width / 2)
  return x + knob / 2, math.max(width - number_width - knob, 1), number_width
end

function slider.command(node, command)
  local step = node.step or (node.max - node.min) * KEY_SHARE
  if SIDEWAYS[command] then
    slide_to(node, within_range(node, node.value) + SIDEWAYS[command] * step)
  elseif command == "home" or command == "end" then
    slide_to(node, command == "home" and node.min or node.max)
  else
    return false
  end
  return true
end

function slider.press(node, x, y)
  local style = widget.menu_of(node).style
  local left, length = track_of(node, style)
  -- A click on the caption or the number only takes the focus.
  node.is_sliding = math.abs(x - left - length / 2) <= (length + style.line_height) / 2
  slider.drag(node, x, y)
end

function slider.drag(node, x, _)
  if node.is_sliding then
    local left, length = track_of(node, widget.menu_of(node).style)
    slide_to(node, node.min + (node.max - node.min) * math.min(math.max((x - left) / length, 0), 1))
  end
end

---@param node Node
---@return string
local function number_text(node)
  if node.format then
    local text = node.format(node.value)
    return type(text) == "string" and text
      or errors.raise("the format of %s must return a string, not %s", node.handle, errors.show(text))
  end
  local grain = node.step or (node.max - node.min) / 100
  return (grain >= 1 and "%.0f" or grain >= 0.1 and "%.1f" or grain >= 0.01 and "%.2f" or "%.3g"):format(node.value)
end

function slider.draw(node, style)
  local left, length, number_width = track_of(node, style)
  local middle, knob = controls.draw_base(node, style, (controls.part_of(node, style))), style.line_height * 0.8
  local range = node.max - node.min
  local filled = range > 0 and length * (within_range(node, node.value) - node.min) / range or 0
  paint.box(style.well, left, middle - knob / 6, length, knob / 3, style.radius)
  paint.box(style.accent, left, middle - knob / 6, filled, knob / 3, style.radius)
  paint.box(style.text, left + filled - knob / 2, middle - knob / 2, knob, knob, 3 * style.radius)
  paint.line(style, style.text, number_text(node), left + length + knob / 2, middle, number_width, 1)
end

return slider
