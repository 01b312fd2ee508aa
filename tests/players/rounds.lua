-- Plays an example again and again, and prints how much memory is in use after each round.
local hands = require("players.hands")
local visit = require("players.visitor")

local PAGE = 4096

local function count_resident_bytes()
  local file = assert(io.open("/proc/self/statm"))
  local _, pages = file:read("*n", "*n")
  file:close()
  return pages * PAGE
end

local function play(steps, player)
  player.start()
  if not hands.play(player, steps) then
    hands.tap("escape")
  end
  hands.choose("Back to the title")
  hands.wait(10)
end

return function(player, steps, steps_a_round)
  local play_round = player and play or visit
  repeat
    play_round(steps_a_round, player)
    collectgarbage()
    collectgarbage()
    local stats = cs.debug.stats()
    print(("memory %d %d %d %d"):format(stats.blocks, stats.lua_bytes, stats.native_bytes, count_resident_bytes()))
  until cs.timing.step_count >= steps
end
