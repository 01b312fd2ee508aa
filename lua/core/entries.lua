-- The names of entry functions. Any other function of a script is a method.
local events = require("core.events")
local tables = require("core.tables")

local entries = {}

entries.is_entry = tables.indices {
  "init", "update", "late_update", "draw", "draw_screen",
  "on_destroy", "on_restore", "on_reload",
}

---For a built-in system that calls one of its own.
---@param name string
function entries.add(name)
  entries.is_entry[name] = 0
end

for _, event in ipairs(events.names) do
  entries.add("on_" .. event)
end

return entries
