-- Swarm: hold out against thousands of bugs until their queen comes, then shoot her down.
-- This file has the controls and the menus. components/battle.lua sends the waves.
local ui = cs.ui

ui.set_theme {
  font = cs.font.load("images/font.fnt", 24), padding = 14, spacing = 8, radius = 3,
  text = "#e6f8ff", accent = "#30e0ff",
  panel = "#0a0620e0", control = "#1c1648", hover = "#2e2670", shade = "#05030f70",
}

function component.init(component)
  cs.input.bind("move_x", "-scancode:a", "scancode:d", "-left", "right", "pad:leftx")
  cs.input.bind("move_y", "-scancode:w", "scancode:s", "-up", "down", "pad:lefty")
  cs.input.bind("aim_x", "pad:rightx")
  cs.input.bind("aim_y", "pad:righty")
  cs.input.bind("nova", "space", "mouse:1", "pad:rightshoulder", "pad:triggerright")
  cs.input.bind("pause", "escape", "pad:start")
  cs.window.set_cursor("images/sight.png", 18, 18)
  cs.audio.music("sounds/theme.ogg", { volume = 0.7 })
  component:show_title()
end

function component.update(component)
  if cs.input.pressed("pause") and not ui.get_top() then
    component:open_menu("Paused", "", { pauses = true, on_back = ui.close })
  end
end

---Replaces the arena, along with the timers and menus that it owns.
function component.enter(component, definition)
  if component.block.arena then
    component.block.arena:destroy()
  end
  return component.block:spawn(definition)
end

function component.show_title(component)
  ui.open(component:enter("title"), {
    width = 620, offset_y = 150, theme = { panel = "#00000000", shade = "#00000000" },
    ui.row {
      ui.button { text = "Play", on_press = function() component:play() end },
      ui.button { text = "Quit", on_press = function() cs.game.quit() end },
    },
    ui.label {
      text = "WASD or left stick: fly\nMouse or right stick: aim\nSpace or right trigger: nova",
      align = "center", height = 110, color = "#8f9ae0",
    },
    ui.label { text = ("Best: %d"):format(component:get_best()), align = "center", color = "#40ff90" },
  })
end

function component.play(component)
  component:enter("battle")
end

---@return integer
function component.get_best()
  return (cs.save.read("record") or { score = 0 }).score
end

function component.finish(component, has_won, score)
  if score > component:get_best() then
    cs.save.write("record", { score = score })
  end
  print(("%s with %d points"):format(has_won and "Won" or "Lost", score))
  component:open_menu(has_won and "The queen is dead" or "Overrun",
    ("Score: %d\nBest: %d"):format(score, component:get_best()), {})
end

function component.open_menu(component, heading, text, definition)
  definition.width = 440
  local menu = ui.open(component.block.arena, definition)
  menu:add(ui.label { text = heading, font = "images/font.fnt", align = "center", height = 60, color = "#ff5fa8" })
  menu:add(ui.label { text = text, align = "center", height = 70, visible = text ~= "" })
  menu:add(ui.button { text = "Resume", visible = menu.pauses, on_press = ui.close })
  menu:add(ui.button { text = "Play again", on_press = function() component:play() end })
  menu:add(ui.button { text = "Back to the title", on_press = function() component:show_title() end })
end
