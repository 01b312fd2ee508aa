-- A swinging ball, and a pause menu that changes it. Use the mouse, the keys or a gamepad.
local ui = cs.ui

local COLOR_NAMES, COLORS = { "Amber", "Sky", "Mint" }, { "#ffb347", "#4aa8ff", "#6fe0a8" }
local EASES = { "sine_in_out", "linear", "cubic_out", "expo_in_out", "back_out", "elastic_out", "bounce_out" }

component.props = { player = "", color = 1, ease = 1 }

function component.init(component, block)
  block:spawn { name = "ball", transform = { y = 400 }, sprite = { image = "ball.png" } }
  component:set_color(1)
  component:set_ease(1)
  ui.open(component, {
    anchor = "top_right", width = 130, modal = false, theme = { panel = "#00000000" },
    ui.button { text = "Pause", on_press = "pause" },
  })
  component:pause()
end

function component.pause(component)
  ui.open(component, {
    width = 240, pauses = true, on_back = ui.close,
    ui.label { text = "Paused", align = "center", font = cs.font.load(nil, 28) },
    ui.button { text = "Resume", on_press = ui.close },
    ui.button { text = "Options", on_press = "show_options" },
    ui.button { text = "Quit", on_press = function() cs.game.quit() end },
  })
end

function component.show_options(component)
  local ball = component.block.ball
  ui.open(component, {
    width = 400, on_back = ui.close,
    ui.field {
      text = "Name", value = component.player, placeholder = "Nobody", max_length = 24,
      on_change = function(name) component.player = name end,
    },
    ui.toggle { text = "Show the ball", value = ball.visible, on_change = function(is_on) ball.visible = is_on end },
    ui.slider {
      text = "Size", min = 0.5, max = 3, step = 0.1, value = ball.transform.scale_x,
      on_change = function(size) ball.transform.scale_x, ball.transform.scale_y = size, size end,
    },
    ui.choice { text = "Colour", items = COLOR_NAMES, value = component.color, on_change = "set_color" },
    ui.label "How it swings",
    ui.list { items = EASES, rows = 4, value = component.ease, on_change = "set_ease" },
    ui.button { text = "Back", on_press = ui.close },
  })
end

function component.set_color(component, index)
  component.color, component.block.ball.sprite.color = index, COLORS[index]
end

function component.set_ease(component, index)
  local transform = component.block.ball.transform
  component.ease, transform.x = index, 120
  cs.tween.to(transform, 1.5, { x = 520 }, EASES[index], { yoyo = true, repeats = math.huge })
end

function component.on_keypressed(component, block, parent, key)
  if key == "escape" then
    component:pause()
  end
end

function component.on_gamepadpressed(component, block, parent, pad, button)
  if button == "start" then
    component:pause()
  end
end

function component.draw_screen(component)
  cs.draw.text(("Hello%s. Escape or Start pauses."):format(component.player ~= "" and ", " .. component.player or ""),
    12, 12)
end
