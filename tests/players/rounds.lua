-- Plays a game again and again, and prints how much memory is in use whenever it is back at the title.
local hands = require("players.hands")

local PAGE = 4096

local function count_resident_bytes()
  local file = assert(io.open("/proc/self/statm"))
  local _, pages = file:read("*n", "*n")
  file:close()
  return pages * PAGE
end

return function(player, steps, steps_a_round)
  repeat
    player.start()
    if not hands.play(player, steps_a_round) then
      hands.tap("escape")
    end
    hands.choose("Back to the title")
    hands.wait(10)
    collectgarbage()
    collectgarbage()
    local stats = cs.debug.stats()
    print(("memory %d %d %d %d"):format(stats.blocks, stats.lua_bytes, stats.native_bytes, count_resident_bytes()))
  until cs.timing.step_count >= steps
end
