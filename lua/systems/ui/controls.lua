-- The small widgets: label, button, toggle and choice, and the parts that the others share with them.
local paint = require("systems.ui.paint")
local widget = require("systems.ui.widget")

local controls = {}

local TEXT = { type = "string", default = "", doc = "The words on it." }
controls.TEXT = TEXT
controls.ITEMS = {
  type = "table", default = {}, doc = "Your own list, so changes to it show at once.",
  convert = function(items)
    -- An object that is no list must refuse now, not when it is drawn.
    local _ = items[1]
    return items
  end,
}
controls.ON_CHANGE = { doc = "Called with the value, when the player changes it." }

local SIDEWAYS = { left = -1, right = 1 }
controls.SIDEWAYS = SIDEWAYS

---Where a control's working part is: beside its caption, if it has one.
---@param node Node
---@param style Style
---@return number x
---@return number width
function controls.part_of(node, style)
  local left = node.text == "" and style.padding or math.floor(node.w * 0.42)
  return node.x + left, math.max(node.w - left - style.padding, 0)
end

---Draws a control's background, and its caption up to a place.
---@param node Node
---@param style Style
---@param right number?
---@return number middle_y
function controls.draw_base(node, style, right)
  local middle = node.y + node.h / 2
  local is_pushed = node.is_held and node.is_hovered and node.class.name == "button"
  local color = is_pushed and style.well or node.is_hovered and style.hover or style.control
  paint.box(color, node.x, node.y, node.w, node.h, style.radius)
  if right and node.text ~= "" then
    paint.line(style, style.text, node.text, node.x + style.padding, middle, right - node.x - 1.5 * style.padding, 0)
  end
  return middle
end

---@param items table
---@param index integer?
---@return string
function controls.item_text(items, index)
  local item = items[index]
  return item == nil and "" or tostring(item)
end

---@param name string
---@param props table
---@return WidgetClass
local function control(name, props)
  props.text = TEXT
  controls[name] = widget.class(name, props)
  controls[name].takes_focus = true
  return controls[name]
end

---@param node Node
---@param command MenuCommand
---@return boolean was_used
local function accept_by_click(node, command)
  if command == "accept" then
    node.class.click(node, node.x)
  end
  return command == "accept"
end

---@api Label # Text, which wraps.
local label = widget.class("label", {
  text = TEXT,
  align = { type = "choice", default = "left", choices = { "left", "center", "right" }, doc = "Of its lines." },
  font = { type = "font", doc = "Nil for the theme's." },
  color = { type = "color", doc = "Nil for the theme's." },
})
controls.label = label

function label.measure(node, style)
  local font = node.font or style.font
  node.text_height = math.ceil(math.max(select(2, font:measure(node.text, node.w)), font:get_height()))
  return node.text_height
end

function label.draw(node, style)
  local top = node.y + math.floor((node.h - node.text_height) / 2)
  paint.paragraph(node.font or style.font, node.color or style.text, node, top)
end

---@api Button # Something to press.
local button = control("button", { on_press = { doc = "Called when the player presses it." } })
button.command = accept_by_click

function button.click(node)
  widget.notify(node, "on_press", node.handle)
end

function button.draw(node, style)
  paint.line(style, style.text, node.text, node.x + 2, controls.draw_base(node, style), node.w - 4, 0.5)
end

---@api Toggle # A switch.
local toggle = control("toggle", {
  value = { type = "boolean", default = false, doc = "Whether it is on." },
  on_change = controls.ON_CHANGE,
})
toggle.command = accept_by_click

function toggle.click(node)
  widget.change(node, not node.value)
end

function toggle.draw(node, style)
  local height = style.line_height
  local left = node.x + node.w - style.padding - 2 * height
  local top, knob = math.floor(controls.draw_base(node, style, left) - height / 2), height * 0.7
  local gap = (height - knob) / 2
  paint.box(node.value and style.accent or style.well, left, top, 2 * height, height, 3 * style.radius)
  paint.box(node.value and style.text or style.muted, left + gap + (node.value and height or 0), top + gap, knob, knob,
    3 * style.radius)
end

---@api Choice # One of some items, shown one at a time.
local choice = control("choice", {
  items = controls.ITEMS,
  value = { type = "integer", default = 1, min = 1, max = 1e15, doc = "The index of the chosen item." },
  on_change = controls.ON_CHANGE,
})
choice.takes_sideways = true

function choice.command(node, command)
  local turn, count = command == "accept" and 1 or SIDEWAYS[command], #node.items
  if turn and count > 0 then
    widget.change(node, (math.min(node.value, count) - 1 + turn) % count + 1)
  end
  return turn ~= nil
end

function choice.click(node, x)
  local style = widget.menu_of(node).style
  local left, width = controls.part_of(node, style)
  choice.command(node, x >= left - style.padding and x < left + width / 3 and "left" or "right", false)
end

function choice.draw(node, style)
  local left, width = controls.part_of(node, style)
  local middle, reach = controls.draw_base(node, style, left), style.line_height / 8
  paint.arrow(style.accent, left + 2 * reach, middle, -reach)
  paint.arrow(style.accent, left + width - 2 * reach, middle, reach)
  paint.line(style, style.text, controls.item_text(node.items, node.value), left + 5 * reach, middle,
    width - 10 * reach, 0.5)
end

return controls
