-- Loads the editor, whose modules need the built-in systems while they load.
local session = require("editor.session")

---@param built_in table<string, table>
---@param folder string?
---@param closed_source EventSource where the game's input comes from while the editor is closed
---@return table
return function(built_in, folder, closed_source)
  session.systems, session.folder = built_in, folder
  require("systems.ui.paint").use(built_in.draw, built_in.font)
  require("editor.events").start(closed_source)
  return require("editor.driver")
end
