-- The names of entry functions. Any other function of a script is a method.
local tables = require("core.tables")

local entries = {}

---The events that the devices send, each of which a script takes as on_<name>.
entries.EVENTS = {
  "focus", "keypressed", "keyreleased", "mousefocus", "mousemoved", "mousepressed", "mousereleased",
  "quit", "resize", "textinput", "visible", "wheelmoved",
}

entries.is_entry = tables.indices {
  "init", "update", "late_update", "draw", "draw_screen",
  "on_destroy", "on_restore", "on_collide", "on_separate",
}
for _, event in ipairs(entries.EVENTS) do
  entries.is_entry["on_" .. event] = 0
end

return entries
