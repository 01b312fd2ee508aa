-- Each menu belongs to the level that it is shown over, and closes with it.
local ui = cs.ui

local menus = {}

ui.set_theme {
  font = "images/font.fnt", padding = 4, spacing = 2, radius = 2,
  text = "#fff1d6", muted = "#8375a8", accent = "#ffc65a",
  panel = "#1c1230e8", control = "#3d2c5c", hover = "#553d7a", well = "#1c1230", shade = "#120a2070",
}

local function open(owner, definition)
  definition.width = definition.width or 120
  definition.on_focus = function() cs.audio.play("sounds/tick.ogg") end
  return ui.open(owner, definition)
end

local function heading(text)
  return ui.label { text = text, align = "center", color = "#ffc65a", height = 16 }
end

local function to_title()
  return ui.button { text = "Back to the title", on_press = function() components.main:show_title() end }
end

local function volume(text, group)
  return ui.slider {
    text = text, value = cs.audio.get_volume(group), step = 0.1,
    on_change = function(value) cs.audio.set_volume(value, group) end,
  }
end

local function options(owner)
  return ui.button { text = "Options", on_press = function()
    open(owner, {
      width = 240, on_back = ui.close, on_close = cs.settings.save, theme = { panel = "#1c1230" },
      heading "Options",
      volume("Music", "music"),
      volume("Sounds", "effects"),
      ui.toggle { text = "Fullscreen", value = cs.window.is_fullscreen(), on_change = cs.window.set_fullscreen },
      ui.binding { text = "Left", action = "left" },
      ui.binding { text = "Right", action = "right" },
      ui.binding { text = "Jump", action = "jump" },
      ui.binding { text = "Drop down", action = "drop" },
      ui.row {
        ui.button { text = "Reset controls", on_press = cs.settings.reset_controls },
        ui.button { text = "Done", on_press = ui.close },
      },
    })
  end }
end

---@param can_continue boolean
function menus.title(owner, can_continue)
  open(owner, {
    width = 96, offset_y = 22, theme = { shade = "#00000000" },
    ui.button { text = "Continue", visible = can_continue, on_press = function() components.main:continue() end },
    ui.button { text = "New game", on_press = function() components.main:start_level(1, 0) end },
    options(owner),
    ui.button { text = "Quit", on_press = function() cs.game.quit() end },
  })
end

function menus.pause(owner)
  open(owner, {
    pauses = true, on_back = ui.close,
    heading "Paused",
    ui.button { text = "Resume", on_press = ui.close },
    options(owner),
    to_title(),
  })
end

function menus.lost(owner)
  open(owner, {
    heading "Your light went out",
    ui.button { text = "Try again", on_press = function() components.main:continue() end },
    to_title(),
  })
end

---@param embers integer
function menus.won(owner, embers)
  open(owner, {
    width = 170, anchor = "top", offset_y = 16, theme = { shade = "#00000000" },
    heading "Every beacon is burning!",
    ui.label { text = ("You brought %d embers home."):format(embers), align = "center", height = 16 },
    to_title(),
  })
end

return menus
