-- The scrolling list. It reads the script's own table, and only the items that are in view.
local controls = require("systems.ui.controls")
local paint = require("systems.ui.paint")
local scroll = require("systems.ui.scroll")
local widget = require("systems.ui.widget")

---@api List # Items to scroll through and choose from.
local list = widget.class("list", {
  items = controls.ITEMS,
  value = { type = "integer", min = 1, max = 1e15, doc = "The index of the chosen item, or nil." },
  rows = { type = "integer", default = 5, min = 1, max = 1000, doc = "How many items show." },
  on_change = controls.ON_CHANGE,
  on_press = { doc = "Called with the value, for Enter or a double click." },
})
list.takes_focus = true

function list.measure(node, style)
  node.item_height = style.line_height + math.ceil(style.padding)
  return node.rows * node.item_height
end

---Follows what the script may have changed: the items, and the value, which is brought into view.
---@param node Node
function list.follow(node)
  node.content_height = #node.items * node.item_height
  if node.value and node.value ~= node.shown_value then
    scroll.show(node, (node.value - 1) * node.item_height, node.value * node.item_height)
  end
  node.shown_value = node.value
end

---@param node Node
local function press_item(node)
  if node.value and node.value <= #node.items then
    widget.notify(node, "on_press", node.value, node.handle)
  end
end

function list.command(node, command)
  local count, page = #node.items, math.max(math.floor(node.h / node.item_height) - 1, 1)
  local now = math.min(node.value or 0, count)
  local wanted = command == "down" and now + 1 or command == "up" and now - 1 or nil
  if command == "accept" then
    press_item(node)
    return true
  elseif wanted and (wanted < 1 or wanted > count) then
    return false
  end
  wanted = wanted or ({ page_down = now + page, page_up = now - page, home = 1, ["end"] = count })[command]
  if wanted and count > 0 then
    node.shown_value = nil
    widget.change(node, math.min(math.max(wanted, 1), count))
  end
  return wanted ~= nil
end

---@param node Node
---@param y number on the screen
---@return integer index which may be past the last item
function list.index_at(node, y)
  return math.floor((y - node.y + math.floor(node.scroll)) / node.item_height) + 1
end

function list.press(node, _, y, presses)
  local index = list.index_at(node, y)
  if index == node.value and presses % 2 == 0 then
    press_item(node)
  elseif index <= #node.items then
    widget.change(node, index)
  end
end

---@param node Node
---@param style Style
---@param index integer
---@param middle_y number
function list.draw_item(node, style, index, middle_y)
  paint.text(style, style.text, controls.item_text(node.items, index), node.x + style.padding, middle_y)
end

function list.draw(node, style)
  local height, offset = node.item_height, math.floor(node.scroll)
  local width = node.w - (scroll.reach(node) > 0 and scroll.bar_width(style) or 0)
  paint.box(style.well, node.x, node.y, node.w, node.h, style.radius)
  paint.clip(node.x, node.y, width, node.h)
  for index = math.floor(offset / height) + 1, math.min(math.ceil((offset + node.h) / height), #node.items) do
    local top = node.y + (index - 1) * height - offset
    if index == node.value then
      paint.box(style.hover, node.x, top, width, height, style.radius)
    end
    node.class.draw_item(node, style, index, top + height / 2)
  end
  paint.unclip()
  scroll.draw_bar(node, style)
end

return list
