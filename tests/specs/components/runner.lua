-- Runs the tests in a coroutine, first in each step, and also while the game is paused.
local t = require("lib.spec")

component.run_order = -1000

local resume = coroutine.wrap(t.run_all)

function component.update()
  resume()
end
