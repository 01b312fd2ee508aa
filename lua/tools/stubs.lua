-- cgame stubs GAME
local disk = require("tools.disk")
local errors = require("core.errors")
local files = require("core.files")
local options = require("tools.options")

local stubs = {}

stubs.options = {}

---A dot-folder, which is never part of a built game.
local FOLDER = ".stubs"

-- Each script sets the same entry functions on `component`, and takes parameters that it may not need.
-- The check "invisible" makes the server forget those parameters' types in all scripts but one.
local SETTINGS = ([[
{
  "runtime.version": "LuaJIT",
  "workspace.library": ["%s"],
  "workspace.ignoreDir": ["%s"],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["duplicate-set-field", "invisible", "unused-local"]
}
]]):format(FOLDER, FOLDER)

---Writes the stubs, and the language server's settings unless the game has its own.
---@param game string a folder
function stubs.write(game)
  disk.write(game .. "/" .. FOLDER .. "/cgame.lua", require("tools.api.stubs"))
  for _, path in ipairs { game .. "/.luarc.json", game .. "/.luarc.jsonc" } do
    if files.disk_kind(path) == "file" then
      if not disk.read(path):find(FOLDER, 1, true) then
        print(("%s is kept as it is. For completion, give it these settings:\n%s"):format(path, SETTINGS))
      end
      return
    end
  end
  disk.write(game .. "/.luarc.json", SETTINGS)
end

---@param parsed Options
---@return integer status
function stubs.main(parsed)
  local game = options.one_game(parsed)
  if files.disk_kind(game .. "/main.lua") ~= "file" then
    errors.raise("%s: there is no folder with a main.lua in it", game)
  end
  stubs.write(game)
  print(("Wrote %s/%s/cgame.lua."):format(game:gsub("/+$", ""), FOLDER))
  return 0
end

return stubs
