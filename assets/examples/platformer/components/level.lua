-- A level's score, pausing and saving, and what is shown over it.
local menus = require("menus")

component.props = { number = 1, title = "", embers = 0, darkness = 1, title_alpha = 1, is_over = false }

local font = cs.font.load("images/font.fnt")

function component.init(component, block)
  local map = cs.map.load(block.tilemap.map)
  component.title = block.tilemap:get_info().properties.title
  block.view.camera.follow = block.hero
  block.view.camera.bounds = { 0, 0, map.width, map.height }
  cs.tween.to(component, 0.6, { darkness = 0 })
  cs.tween.to(component, 0.6, { title_alpha = 0 }, "linear", { delay = 3 })
  component:save()
end

function component.update(component)
  if cs.input.pressed("pause") and not component.is_over then
    menus.pause(component)
  end
end

---Saves the whole level as it is: the fox, what is left to find, and where each raft has got to.
function component.save(component)
  local _, problem = cs.save.write("game", component.block)
  component._problem = problem
end

function component.lose(component)
  component.is_over = true
  cs.audio.play("sounds/lose.ogg")
  cs.timer.after(component, 1.2, menus.lost)
end

function component.win(component)
  component.is_over = true
  cs.timer.after(components.main, 2.5, "finish_level")
end

function component.draw_screen(component, block)
  cs.draw.set_font(font)
  local fox = block.hero.fox
  for heart = 1, fox.full_hearts do
    cs.draw.region("images/heart.png", heart <= fox.hearts and 0 or 11, 0, 11, 10, heart * 12 - 5, 7)
  end
  cs.draw.region("images/ember.png", 0, 0, 12, 14, 50, 5)
  cs.draw.text(component.embers, 65, 7)
  if component._problem then
    cs.draw.text_wrapped("Not saved: " .. component._problem, 8, 190, 368, "center")
  end

  cs.draw.set_color(1, 0.95, 0.84, component.title_alpha)
  cs.draw.text_wrapped(component.title, 0, 20, 192, "center", 0, 2)
  if component.number == 1 and component.title_alpha > 0 then
    local hint = ("Press %s to jump. Light the beacon!"):format(cs.input.describe("jump")[1] or "nothing")
    cs.draw.text_wrapped(hint, 0, 46, 384, "center")
  end
  cs.draw.set_color(0.07, 0.04, 0.13, component.darkness)
  cs.draw.rectangle("fill", 0, 0, cs.window.get_screen_size())
end
