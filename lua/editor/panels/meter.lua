-- The graphs in a corner of the game, while the panels are closed.
local desk = require("editor.desk")
local samples = require("editor.samples")
local widgets = require("editor.widgets")

return {
  menu = desk.add_panel {
    width = 270,
    offset_x = desk.MARGIN,
    offset_y = desk.MARGIN,
    widgets.canvas { height = 70, on_draw = samples.draw_frames },
    widgets.canvas { height = 44, on_draw = samples.draw_lua_memory },
    widgets.canvas { height = 44, on_draw = samples.draw_native_memory },
  },
}
