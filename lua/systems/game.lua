local input = require("core.input")
local state = require("core.state")
local types = require("core.types")

local STATUS = { subject = "cs.game.quit: status", type = "integer", min = 0, max = 255, optional = true }

---@api cs.game # The running game as a whole.
---@param game table
return function(game)
  ---@api cs.game.id string # The game's name on the player's machine, from conf.lua.
  game.id = state.conf.id

  ---Ends the game after this step, unless an `on_quit` returns true.
  ---@param status integer?
  function game.quit(status)
    state.requested_status = types.check(STATUS, status) or 0
  end

  input.listen("quit", function()
    state.requested_status = 0
    return true
  end)
end
