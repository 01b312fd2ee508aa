-- The game's name, on the title.
local FONT, SMALL = cs.font.load(nil, 120), cs.font.load(nil, 24)

function component.draw()
  cs.draw.set_font(FONT)
  for _, pass in ipairs { { "#6b4127", 6, 7 }, { "#fff6df", 0, 7 }, { "#e8403c", 0, 2.5 } } do
    cs.draw.set_color(pass[1])
    -- Stamped round a circle, thin letters grow fat.
    for angle = 0, 6.2, math.pi / 8 do
      cs.draw.text_wrapped("Windfall", math.cos(angle) * pass[3] - 400, math.sin(angle) * pass[3] + pass[2] - 70, 800,
        "center")
    end
  end
  cs.draw.set_font(SMALL)
  cs.draw.set_color("#5a3520")
  cs.draw.text_wrapped("An apple for every basket", -400, 76, 800, "center")
end
