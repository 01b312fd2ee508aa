-- conf: { width = 300, height = 180, background = "#203040" }
-- One paragraph at three scales under a zoomed camera: sharp in each, and broken at the same words.
function component.init(component, block)
  block:spawn { transform = { x = 100.2, y = 60.3 }, camera = { zoom = 1.5 } }
end

function component.draw()
  for index, scale in ipairs { 0.5, 0.9, 2 } do
    cs.draw.text_wrapped("The same lines at every size", index == 2 and 70 or 2, index == 3 and 50 or 2, 96,
      "justify", 0, scale)
  end
end
