-- The top of a level. It is won when every basket has an apple, and lost when an apple is.
component.props = {
  title = cg.prop { default = "", doc = "Shown at the top left." },
  hint = cg.prop { default = "", doc = "Shown beside the title." },
}

local LARGE, SMALL = cs.font.load(nil, 46), cs.font.load(nil, 20)

local function write(font, color, text, x, y, align)
  cs.draw.set_font(font)
  cs.draw.set_color(color)
  cs.draw.text_wrapped(text, x, y, 1280 - 2 * x, align)
end

function component.finish(component, verdict, sound, next_step)
  if not component.verdict then
    component.verdict, component.verdict_size = verdict, 0
    cs.audio.play(sound)
    cs.tween.to(component, 0.4, { verdict_size = 1 }, "back_out")
    cs.timer.after(component, 1.6, function() components.main[next_step](components.main) end)
  end
end

function component.count_baskets(component)
  for _, child in ipairs(component.block.children) do
    if child.basket and not child.basket.is_full then
      return
    end
  end
  component:finish("Well picked!", "sounds/win.ogg", "advance")
end

function component.lose(component, verdict)
  component:finish(verdict, "sounds/miss.ogg", "retry")
end

function component.on_mousepressed(component, block, parent, x, y, button)
  if button == 2 and not component.verdict then
    components.main:retry()
  end
end

function component.draw_screen(component)
  local width = SMALL:get_width(component.hint) + 32
  cs.draw.set_color("#1f4d30")
  cs.draw.rectangle("fill", 640 - width / 2, 8, width, 36, 18)
  write(SMALL, "#fff6df", component.title, 24, 14, "left")
  write(SMALL, "#fff6df", "Right-click to try again", 24, 14, "right")
  write(SMALL, "#ffe066", component.hint, 24, 14, "center")
  if component.verdict then
    cs.draw.translate(640, 300)
    cs.draw.scale(component.verdict_size)
    cs.draw.set_color("#fff6dff0")
    cs.draw.rectangle("fill", -190, -48, 380, 96, 24)
    cs.draw.translate(-640, 0)
    write(LARGE, "#d8343a", component.verdict, 0, -27, "center")
  end
end
