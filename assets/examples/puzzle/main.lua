-- Windfall: cut ropes, smash crates and pop balloons until there is an apple in every basket.
-- This file has the menus and the order of the levels. The levels are blocks/*.json: F2 edits the one that is running.
local ui = cs.ui

local LEVELS = { "first_fall", "two_ropes", "drawbridge", "lighter_than_air", "seesaw", "wheel" }

ui.set_theme {
  font = cs.font.load(nil, 22), padding = 12, spacing = 8, radius = 10,
  text = "#5a3520", muted = "#a88a68", accent = "#e8403c",
  panel = "#fff6dff0", control = "#f3d9a0", hover = "#ffe9b8", well = "#dda562", shade = "#20301840",
}

function component.init(component, block)
  cs.physics.set_gravity(0, 900)
  cs.audio.music("sounds/theme.ogg", { volume = 0.6 })
  block:spawn("orchard")
  block:spawn("hand")
  component:show_title()
end

function component.on_keypressed(component, block, parent, key)
  if key == "escape" and component.number then
    component:open_menu("Paused", { pauses = true, on_back = ui.close })
  end
end

---Replaces the level, along with the timers and menus that it owns.
function component.enter(component, name)
  if component.block.scene then
    component.block.scene:destroy()
  end
  return component.block:spawn(name, { name = "scene" })
end

---@return integer number of the furthest level that the player has reached
function component.get_furthest()
  return math.min((cs.save.read("progress") or { level = 1 }).level, #LEVELS)
end

function component.show_title(component)
  component.number = nil
  local numbers = ui.row {}
  for number = 1, #LEVELS do
    numbers:add(ui.button {
      text = number, enabled = number <= component:get_furthest(), on_press = function() component:play(number) end,
    })
  end
  ui.open(component:enter("title"), {
    width = 420, offset_y = 90, theme = { shade = "#00000000" },
    ui.button { text = "Play", on_press = function() component:play(1) end },
    numbers,
    ui.button { text = "Quit", on_press = function() cs.game.quit() end },
  })
end

function component.play(component, number)
  component.number = number
  component:enter(LEVELS[number])
end

function component.retry(component)
  component:play(component.number or 1)
end

function component.advance(component)
  local number = (component.number or 0) + 1
  if number > #LEVELS then
    print(("Won all %d levels"):format(#LEVELS))
    return component:open_menu("The harvest is in!", {})
  elseif number > component:get_furthest() then
    cs.save.write("progress", { level = number })
  end
  component:play(number)
end

function component.open_menu(component, heading, definition)
  definition.width = 420
  local menu = ui.open(component.block.scene, definition)
  menu:add(ui.label { text = heading, font = cs.font.load(nil, 34), align = "center", height = 64 })
  menu:add(ui.button { text = "Resume", visible = menu.pauses, on_press = ui.close })
  menu:add(ui.button { text = "Try again", visible = menu.pauses, on_press = function() component:retry() end })
  menu:add(ui.button { text = "Back to the title", on_press = function() component:show_title() end })
end
