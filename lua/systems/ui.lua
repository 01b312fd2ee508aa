-- cs.ui is loaded by its first call, so that a game without menus pays nothing for it.
local cs = require("core.cs")

local NAMES = {
  "open", "close", "get_top", "set_theme", "get_theme",
  "label", "button", "toggle", "slider", "choice", "field", "list", "binding", "row", "column",
}

---@api cs.ui # Menus that lay themselves out, for the mouse, the keyboard and gamepads.
---@param ui table
return function(ui)
  -- Taken now, since a game's own systems may replace these names.
  local built_in = { draw = cs.systems.draw, font = cs.systems.font, mouse = cs.systems.mouse }
  local is_loaded = false
  for _, name in ipairs(NAMES) do
    ui[name] = function(...)
      if not is_loaded then
        is_loaded = true
        require("systems.ui.api")(ui, built_in)
      end
      return ui[name](...)
    end
  end
end
