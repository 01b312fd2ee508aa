-- Rows, columns and the menu's own panel, and with them the layout: widths go down the tree, and
-- heights come back up.
local paint = require("systems.ui.paint")
local scroll = require("systems.ui.scroll")
local tables = require("core.tables")
local theme = require("systems.ui.theme")
local widget = require("systems.ui.widget")

local containers = {}

local SPACING = { type = "number", min = 0, max = 1000, doc = "Pixels between its widgets; nil for the theme's." }
local OFFSET = { type = "number", default = 0, min = -1e6, max = 1e6, doc = "Moves it from its anchor." }

---The share of the spare room that lies to the left of a menu, and above it.
containers.ANCHORS = {
  top_left = { 0, 0 }, top = { 0.5, 0 }, top_right = { 1, 0 },
  left = { 0, 0.5 }, center = { 0.5, 0.5 }, right = { 1, 0.5 },
  bottom_left = { 0, 1 }, bottom = { 0.5, 1 }, bottom_right = { 1, 1 },
}

---@api Row # Puts its widgets side by side.
local row = widget.class("row", { spacing = SPACING })
---@api Column # Stacks its widgets. With a height, it scrolls.
local column = widget.class("column", { spacing = SPACING })
---@api Menu # A column of widgets on a panel, which `cs.ui.open` makes.
local menu = widget.class("menu", {
  spacing = SPACING,
  width = { type = "number", default = 320, min = 0, max = 1e6, doc = "In pixels, and no more than the screen's." },
  anchor = {
    type = "choice", default = "center", choices = tables.sorted_keys(containers.ANCHORS),
    doc = "Its place on the screen.",
  },
  offset_x = OFFSET,
  offset_y = OFFSET,
  modal = { type = "boolean", default = true, doc = "It shades what is under it, and takes the input." },
  pauses = { type = "boolean", default = false, doc = "Pauses the game while it is open." },
  theme = { type = "table", convert = theme.check, doc = "Fields that override the game's theme." },
  on_back = { doc = "Called for Escape, or a pad's B or Start." },
  on_close = { doc = "Called when it closes." },
  on_focus = { doc = "Called with each widget that the player moves to." },
})
containers.row, containers.column, containers.menu = row, column, menu
row.axis, column.axis, menu.axis = "x", "y", "y"

---Sets the size of a node, and the sizes and relative places of what is in it.
---@param node Node
---@param style Style
---@param width number
function containers.measure(node, style, width)
  node.w = math.max(width, 0)
  local height = node.class.measure and node.class.measure(node, style) or style.row_height
  node.h = node.height or height
end

function row.measure(node, style)
  local spacing = node.spacing or style.spacing
  local spare, sharers, height = node.w + spacing, 0, 0
  for _, child in ipairs(node.children) do
    if child.visible then
      spare, sharers = spare - spacing - (child.width or 0), sharers + (child.width and 0 or 1)
    end
  end
  local x = sharers == 0 and math.max(spare / 2, 0) or 0
  for _, child in ipairs(node.children) do
    if child.visible then
      local right = x + (child.width or math.max(spare, 0) / sharers)
      child.left = math.floor(x)
      containers.measure(child, style, math.floor(right) - child.left)
      x, height = right + spacing, math.max(height, child.h)
    end
  end
  for _, child in ipairs(node.children) do
    child.top = math.floor(((node.height or height) - child.h) / 2)
  end
  return height
end

---@param node Node
---@param style Style
---@param margin number
---@param width number
---@return number height
local function stack_children(node, style, margin, width)
  local y, gap = margin, 0
  for _, child in ipairs(node.children) do
    if child.visible then
      containers.measure(child, style, math.min(child.width or width, width))
      child.left, child.top = margin + math.floor((width - child.w) / 2), y + gap
      y, gap = child.top + child.h, node.spacing or style.spacing
    end
  end
  return y + margin
end

function column.measure(node, style)
  node.margin, node.content_height = 0, stack_children(node, style, 0, node.w)
  if node.content_height > (node.height or math.huge) then
    node.content_height = stack_children(node, style, 0, node.w - scroll.bar_width(style) - style.spacing / 2)
  end
  return node.content_height
end

function menu.measure(node, style)
  node.margin = 2 * style.padding
  node.content_height = stack_children(node, style, node.margin, node.w - 2 * node.margin)
  return node.content_height
end

---Puts a measured node on the screen.
---@param node Node
---@param x number
---@param y number
function containers.place(node, x, y)
  node.x, node.y = x, y
  if node.class.follow then
    node.class.follow(node)
  end
  if node.content_height then
    scroll.set(node, node.scroll)
    y = y - math.floor(node.scroll)
  end
  local children = node.children
  for index = 1, #children do
    local child = children[index]
    if child.visible then
      containers.place(child, x + child.left, y + child.top)
    end
  end
end

---Draws the children that reach into a band of the screen.
---@param node Node
---@param style Style
---@param owner Node the menu
---@param top number
---@param bottom number
local function draw_children(node, style, owner, top, bottom)
  local scrolls = scroll.reach(node) > 0
  if scrolls then
    top, bottom = math.max(top, node.y), math.min(bottom, node.y + node.h)
    paint.clip(node.x, node.y, node.w, node.h)
  end
  for _, child in ipairs(node.children) do
    if child.visible and child.y < bottom and child.y + child.h > top then
      paint.set_disabled(not widget.is_within(child, "enabled"))
      if child.class.axis then
        draw_children(child, style, owner, top, bottom)
      else
        child.class.draw(child, style)
      end
      if child == owner.focused and owner.has_keys then
        paint.ring(child, style)
      end
    end
  end
  if scrolls then
    paint.unclip()
    paint.set_disabled(false)
    scroll.draw_bar(node, style)
  end
end

function menu.draw(node, style)
  paint.box(style.panel, node.x, node.y, node.w, node.h, 2 * style.radius)
  draw_children(node, style, node, -math.huge, math.huge)
  paint.set_disabled(false)
end

return containers
