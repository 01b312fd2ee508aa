-- The names of entry functions. Any other function of a script is a method.
local events = require("core.events")
local tables = require("core.tables")

local entries = {}

---@api entry.init fun() # The block's tree has been built. Children come first.
---@api entry.update fun(dt: number) # Each step.
---@api entry.late_update fun(dt: number) # Each step, after every `update` and the C systems.
---@api entry.draw fun() # Each frame, in the block's own space, among the sprites.
---@api entry.draw_screen fun() # Each frame, last, in screen space.
---@api entry.on_destroy fun() # The block is destroyed, or the component removed.
---@api entry.on_restore fun() # In place of `init`, when the block comes from a save.
---@api entry.on_reload fun() # Its file has been edited and loaded again, while the game runs from its source.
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
