-- The few shapes that widgets are drawn from.
local paint = {}

---@type table, table
local draw, fonts

local RING_WIDTH = 2
local DISABLED_ALPHA = 0.4

local alpha = 1

---@param draw_system table
---@param font_system table
function paint.use(draw_system, font_system)
  draw, fonts = draw_system, font_system
end

---@param size number
---@return any font
function paint.load_font(size)
  return fonts.load(nil, size)
end

---Fades what is drawn next, or stops that.
---@param is_disabled boolean
function paint.set_disabled(is_disabled)
  alpha = is_disabled and DISABLED_ALPHA or 1
end

---@param color Color
local function set_color(color)
  draw.set_color(color[1], color[2], color[3], color[4] * alpha)
end

---@param color Color
---@param x number
---@param y number
---@param w number
---@param h number
---@param radius number
function paint.box(color, x, y, w, h, radius)
  if w > 0 and h > 0 then
    set_color(color)
    draw.rectangle("fill", x, y, w, h, math.min(radius, w / 2, h / 2))
  end
end

---The mark of the widget that has the focus.
---@param node Node
---@param style Style
function paint.ring(node, style)
  local w, h = math.max(node.w - RING_WIDTH, 0), math.max(node.h - RING_WIDTH, 0)
  set_color(style.accent)
  draw.set_line_width(RING_WIDTH)
  draw.rectangle("line", node.x + RING_WIDTH / 2, node.y + RING_WIDTH / 2, w, h,
    math.min(math.max(style.radius - RING_WIDTH / 2, 0), w / 2, h / 2))
end

---@param color Color
---@param x number its middle
---@param y number
---@param reach number how far its tip is to the right; negative for left
function paint.arrow(color, x, y, reach)
  set_color(color)
  draw.set_line_width(RING_WIDTH)
  draw.line(x - reach, y - 2 * reach, x + reach, y, x - reach, y + 2 * reach)
end

---Limits drawing to a rectangle, until `unclip`.
---@param x number
---@param y number
---@param w number
---@param h number
function paint.clip(x, y, w, h)
  draw.push("all")
  draw.intersect_scissor(x, y, math.max(w, 0), math.max(h, 0))
end

function paint.unclip()
  draw.pop()
end

---@param style Style
---@param color Color
---@param text string
---@param x number
---@param middle_y number
function paint.text(style, color, text, x, middle_y)
  set_color(color)
  draw.set_font(style.font)
  draw.text(text, math.floor(x + 0.5), math.floor(middle_y - style.line_height / 2 + 0.5))
end

---One line of text in a width. What does not fit is cut off.
---@param style Style
---@param color Color
---@param text string
---@param x number
---@param middle_y number
---@param w number
---@param align number 0 for left, to 1 for right
function paint.line(style, color, text, x, middle_y, w, align)
  local spare = w - style.font:get_width(text)
  if spare >= 0 then
    return paint.text(style, color, text, x + spare * align, middle_y)
  end
  paint.clip(x, middle_y - style.row_height / 2, w, style.row_height)
  paint.text(style, color, text, x, middle_y)
  paint.unclip()
end

---@param font any
---@param color Color
---@param node Node a label
---@param y number
function paint.paragraph(font, color, node, y)
  set_color(color)
  draw.set_font(font)
  draw.text_wrapped(node.text, node.x, y, node.w, node.align)
end

return paint
