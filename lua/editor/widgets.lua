-- The widgets of cs.ui, and the editor's variations on them. Each function gives a handle.
local containers = require("systems.ui.containers")
local controls = require("systems.ui.controls")
local desk = require("editor.desk")
local list = require("systems.ui.list")
local paint = require("systems.ui.paint")
local session = require("editor.session")
local widget = require("systems.ui.widget")

local widgets = {}

local colors = desk.colors

local FLAG = { type = "boolean", default = false }

---Makes `widgets[name]`, for a class that is like another. All have a `hint` for the status bar.
---@param name string
---@param base WidgetClass
---@param props table<string, table>
---@return WidgetClass
function widgets.derive(name, base, props)
  props.hint = { type = "string" }
  local class = setmetatable(widget.class(name, props), { __index = base })
  for key, spec in pairs(base.props) do
    class.props[key] = spec
  end
  widgets[name] = function(definition)
    return widget.new(class, definition).handle
  end
  return class
end

---Like `derive`, for a property's control. It has a bar at its side while `is_set`.
---@param name string
---@param base WidgetClass
---@param props table<string, table>
---@return WidgetClass
function widgets.derive_property(name, base, props)
  props.is_set = FLAG
  local class = widgets.derive(name, base, props)
  function class.draw(node, style)
    base.draw(node, style)
    if node.is_set then
      paint.box(colors.warm, node.x, node.y + 5, 2, node.h - 10, 0)
    end
  end
  return class
end

---@param handle any
---@return boolean
function widgets.is_typing(handle)
  return widget.node_of(handle, "is_typing").is_typing == true
end

---@param handle any a sheet
function widgets.scroll_to_end(handle)
  widget.node_of(handle, "scroll_to_end").scroll = math.huge
end

widgets.derive("row", containers.row, {})
widgets.derive("column", containers.column, {})
widgets.derive("label", controls.label, {})
widgets.derive_property("toggle", controls.toggle, {})
widgets.derive_property("choice", controls.choice, {})

local button = widgets.derive("button", controls.button, { is_on = FLAG })

function button.draw(node, style)
  paint.box(node.is_on and colors.accent or node.is_hovered and colors.hover or colors.button, node.x, node.y, node.w,
    node.h, style.radius)
  local ink = node.is_on and colors.well or colors.text
  paint.line(style, ink, node.text, node.x + 2, node.y + node.h / 2, node.w - 4, 0.5)
end

---A button as wide as its text.
---@param definition table
---@return any handle
function widgets.small_button(definition)
  definition.width = math.ceil(desk.font:get_width(definition.text)) + 2 * desk.MARGIN - 4
  return widgets.button(definition)
end

---@param color Color
---@param x number its middle
---@param y number
---@param is_open boolean
function widgets.draw_fold(color, x, y, is_open)
  local draw = session.systems.draw
  draw.set_color(color)
  draw.polygon("fill", is_open and { x - 4, y - 2, x + 4, y - 2, x, y + 3 } or { x - 2, y - 4, x + 3, y, x - 2, y + 4 })
end

local heading = widgets.derive("heading", controls.button, { is_folded = FLAG })

function heading.draw(node, style)
  local middle = node.y + node.h / 2
  paint.box(node.is_hovered and colors.hover or colors.button, node.x, node.y, node.w, node.h, style.radius)
  widgets.draw_fold(colors.muted, node.x + 11, middle, not node.is_folded)
  paint.line(style, colors.text, node.text, node.x + 22, middle, node.w - 24, 0)
end

---One line, which is cut off rather than wrapped.
local caption = widgets.derive("caption", controls.label, {})
caption.measure = false

local SHARES = { left = 0, center = 0.5, right = 1 }

function caption.draw(node, style)
  paint.line(style, node.color or colors.muted, node.text, node.x, node.y + node.h / 2, node.w, SHARES[node.align])
end

---Whatever its `on_draw(node, style)` draws.
local canvas = widgets.derive("canvas", caption, { on_draw = {} })

function canvas.draw(node, style)
  node.on_draw(node, style)
end

---@class Column
---@field title string?
---@field width number? the one without takes the rest
---@field align number? 0 for left, to 1 for right
---@field is_minor boolean? it gives way when the rest would be too narrow for a name

local NAME_WIDTH = 130

---@param columns Column[]
---@param room number
---@return number[] widths
local function fit_columns(columns, room)
  local widths, rest = {}, room
  for _, column in ipairs(columns) do
    rest = rest - (column.width or 0)
  end
  for index, column in ipairs(columns) do
    if column.is_minor and rest < NAME_WIDTH then
      widths[index], rest = 0, rest + column.width
    end
  end
  for index, column in ipairs(columns) do
    widths[index] = widths[index] or column.width or math.max(rest, 0)
  end
  return widths
end

---@param columns Column[]
---@param cells string[]
---@param color Color
---@param node Node
---@param style Style
---@param middle number
local function draw_cells(columns, cells, color, node, style, middle)
  local x, widths = node.x + style.padding, fit_columns(columns, node.w - 3 * style.padding)
  for index, column in ipairs(columns) do
    -- The last cell of a short row has the rest of it.
    local width = index == #cells and columns[index + 1] and node.x + node.w - x or widths[index]
    paint.line(style, color, cells[index] or "", x, middle, width - 2 * style.padding, column.align or 0)
    x = x + width
  end
end

---A list whose items are lists of cells, each perhaps with a `tone`.
local sheet = widgets.derive("sheet", list, { columns = { type = "table" } })

local ONE_COLUMN = { {} }

function sheet.draw_item(node, style, index, middle)
  local item = node.items[index]
  draw_cells(node.columns or ONE_COLUMN, item, colors[item.tone or "text"], node, style, middle)
end

---The titles to go above a sheet.
---@param columns Column[]
---@return any handle
function widgets.titles(columns)
  local titles = {}
  for index, column in ipairs(columns) do
    titles[index] = column.title
  end
  return widgets.canvas {
    height = 14,
    on_draw = function(node, style)
      draw_cells(columns, titles, colors.muted, node, style, node.y + node.h / 2)
    end,
  }
end

return widgets
