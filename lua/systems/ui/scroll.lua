-- Scrolling, for a node whose `content_height` is more than its own. `scroll` is how far it has gone.
local paint = require("systems.ui.paint")

local scroll = {}

---@param style Style
---@return number
function scroll.bar_width(style)
  return math.ceil(style.line_height / 2)
end

---@param node Node
---@return number
function scroll.reach(node)
  return math.max((node.content_height or 0) - node.h, 0)
end

---@param node Node
---@param offset number?
function scroll.set(node, offset)
  node.scroll = math.min(math.max(offset or 0, 0), scroll.reach(node))
end

---Scrolls no further than it takes to show a part of the content.
---@param node Node
---@param top number
---@param bottom number
function scroll.show(node, top, bottom)
  scroll.set(node, math.min(math.max(node.scroll or 0, bottom - node.h), top))
end

---@param node Node
---@param style Style
---@return number top
---@return number height
local function thumb_of(node, style)
  local height = math.min(math.max(node.h * node.h / node.content_height, style.line_height), node.h)
  return node.y + (node.h - height) * node.scroll / scroll.reach(node), height
end

---@param node Node
---@param style Style
---@param x number
---@return boolean
function scroll.is_on_bar(node, style, x)
  return scroll.reach(node) > 0 and x >= node.x + node.w - scroll.bar_width(style)
end

---Takes hold of the thumb; by its middle, if the pointer is beside it.
---@param node Node
---@param style Style
---@param y number
function scroll.grab(node, style, y)
  local top, height = thumb_of(node, style)
  node.grip = y >= top and y <= top + height and y - top or height / 2
  scroll.drag(node, style, y)
end

---@param node Node
---@param style Style
---@param y number
function scroll.drag(node, style, y)
  if scroll.reach(node) > 0 then
    local _, height = thumb_of(node, style)
    scroll.set(node, (y - node.grip - node.y) / math.max(node.h - height, 1) * scroll.reach(node))
  end
end

---@param node Node
---@param style Style
function scroll.draw_bar(node, style)
  if scroll.reach(node) > 0 then
    local width, top, height = scroll.bar_width(style), thumb_of(node, style)
    paint.box(style.muted, node.x + node.w - width * 0.8, top + 2, width * 0.5, height - 4, style.radius)
  end
end

return scroll
