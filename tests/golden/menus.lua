-- conf: { width = 640, height = 400, background = "#406080" }
-- Every widget; text that does not fit; a scrolled column; and a second theme.
local ui = cs.ui

function component.init(component)
  local items = { "first", "second", "a third, which is far too long to fit in", "fourth", "fifth", "sixth" }
  local field = ui.field { text = "Name", value = "A name that is longer than the field" }
  ui.open(component, {
    anchor = "left", offset_x = 8, modal = false,
    ui.label { text = "A label, which wraps when it is too long for one line", align = "center" },
    ui.row { ui.button "Button", ui.button { text = "Disabled", enabled = false } },
    ui.row { ui.toggle { text = "On", value = true }, ui.toggle "Off" },
    ui.slider { text = "Slider", value = 0.25 },
    ui.choice { text = "A caption that is cut", items = items, value = 2 },
    field,
    ui.field { placeholder = "Placeholder" },
    ui.list { items = items, rows = 3, value = 4 },
  })
  field:focus()
  for key in ("left left left left left left lshift right right right"):gmatch("%a+") do
    cs.input.feed("keypressed", key)
  end

  local column = ui.column { height = 150 }
  for index = 1, 20 do
    column:add(ui.slider { text = "No. " .. index, max = 20, step = 1, value = index })
  end
  ui.open(component, {
    anchor = "top_right", width = 280, offset_x = -8, offset_y = 8, modal = false,
    theme = {
      font = cs.font.load(nil, 12), radius = 0, padding = 4, spacing = 2, text = "#202020", panel = "#f0e8d8",
      control = "#d8ccb0", hover = "#ffffff", well = "#a09478", accent = "#c04000",
    },
    column,
  })
  local x, y = column:get_rect()
  cs.input.feed("mousemoved", x + 20, y + 60)
  cs.input.feed("wheelmoved", 0, -2)
end
