-- Flat shapes with smooth edges: drawn four times too large, then halved twice.
local Picture = require("picture")

local draw = cs.draw

local brush = {}

---Calls one of cs.draw's shapes, filled with a colour.
function brush.fill(color, shape, ...)
  draw.set_color(color)
  draw[shape]("fill", ...)
end

---A line with round ends and corners.
function brush.stroke(color, width, ...)
  local points = { ... }
  draw.set_color(color)
  draw.set_line_width(width)
  draw.set_line_join("none")
  draw.line(points)
  for index = 1, #points, 2 do
    draw.circle("fill", points[index], points[index + 1], width / 2)
  end
end

---Calls `paint`, whose drawing shows only where `mask` draws.
function brush.within(mask, paint)
  draw.stencil(mask)
  draw.set_stencil_test("greater", 0)
  paint()
  draw.set_stencil_test()
end

---@param paint function draws with the origin in the picture's middle
function brush.save(path, width, height, paint)
  local canvas = cs.canvas.new(4 * width, 4 * height)
  canvas:render_to(function()
    draw.scale(4)
    draw.translate(width / 2, height / 2)
    draw.set_line_style("rough")
    paint()
  end)
  for _ = 1, 2 do
    local larger = canvas
    canvas = cs.canvas.new(larger.width / 2, larger.height / 2)
    canvas:render_to(draw.image, larger, 0, 0, 0, 0.5)
  end
  Picture.save({ pixels = canvas:to_pixels() }, path)
end

return brush
