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
  "on_destroy",
}

---For a built-in system that calls one of its own.
---@param name string
function entries.add(name)
  entries.is_entry[name] = 0
end

for _, event in ipairs(entries.EVENTS) do
  entries.add("on_" .. event)
end

return entries
