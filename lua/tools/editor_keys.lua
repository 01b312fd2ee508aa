-- All that there is of the editor until one of its keys is first pressed.
local cs = require("core.cs")
local input = require("core.input")
local tables = require("core.tables")

local editor_keys = {}

local IS_OPENER = { f1 = true, f2 = true, f3 = true }

---@type table?
local editor

---Call it before the game's own systems can replace the built-in ones.
---@param folder string? the game's source, if it runs from that
function editor_keys.watch(folder)
  local built_in = tables.copy(cs.systems)

  local function sift(name, ...)
    if name ~= "keypressed" or not IS_OPENER[...] then
      return name, ...
    end
    editor = editor or require("editor.start")(built_in, folder, input.unclaimed)
    editor.wake(name, ...)
  end

  function input.unclaimed()
    return sift(input.player())
  end
end

---Call it when the game is over, for whatever reason.
function editor_keys.finish()
  if editor then
    editor.finish()
  end
end

return editor_keys
