-- soak.lua BUILD_FOLDER [TEXT]: plays each example, or those whose name holds TEXT, for an hour of game time.
-- It fails if the second half hour needed a tenth more memory than the first.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local games = require("games")
local t = require("cases")

local HOUR, LONGEST_ROUND = 60 * 60 * 60, 10000

t.start(arg[1])
local has_grown = false
for _, name in ipairs(games.EXAMPLES) do
  if name:find(arg[2] or "", 1, true) then
    local peaks, rounds = games.measure_memory(name, HOUR, LONGEST_ROUND)
    print(("%s, %d rounds: the peak between rounds in each half hour"):format(name, rounds))
    for _, measure in ipairs(games.MEASURES) do
      local first, second = unpack(peaks[measure])
      has_grown = has_grown or second > first * 1.1
      print(("  %-16s%12d%12d%+8.1f%%"):format(measure, first, second, (second / first - 1) * 100))
    end
  end
end
t.finish()
os.exit(has_grown and 1 or 0)
