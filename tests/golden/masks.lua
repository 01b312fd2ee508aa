-- conf: { width = 400, height = 150, background = "#203040" }
-- Top: each blend mode over a grey bar. Bottom: scissors, and stencils from shapes and an image.
local function stripes(x)
  for i = 0, 7 do
    cs.draw.set_color(i % 2, 0.7, 1 - i % 2)
    cs.draw.rectangle("fill", x + i * 9, 70, 9, 72)
  end
end

function component.draw()
  cs.draw.set_color(0.6, 0.6, 0.6)
  cs.draw.rectangle("fill", 0, 28, 400, 28)
  cs.draw.set_color(0.9, 0.4, 0.2, 0.8)
  for i, mode in ipairs { "alpha", "add", "subtract", "multiply", "screen", "replace", "lighten", "darken" } do
    cs.draw.set_blend_mode(mode)
    cs.draw.circle("fill", i * 48 - 16, 28, 20)
  end
  cs.draw.set_blend_mode("alpha")

  cs.draw.set_scissor(10, 80, 50, 100)
  cs.draw.intersect_scissor(0, 0, 400, 120)
  stripes(4)
  cs.draw.set_scissor()

  cs.draw.stencil(function()
    cs.draw.circle("fill", 116, 106, 30)
    cs.draw.image("fixtures/arrow.png", 164, 74, 0, 2)
  end)
  cs.draw.set_stencil_test("greater", 0)
  stripes(80)
  stripes(160)

  cs.draw.stencil(function()
    cs.draw.circle("fill", 265, 106, 22)
    cs.draw.circle("fill", 290, 106, 22)
    cs.draw.circle("fill", 356, 106, 22)
  end, "increment")
  cs.draw.set_stencil_test("equal", 1)
  stripes(242)
  cs.draw.set_stencil_test("less", 1)
  stripes(320)
end
