-- How long a large game takes to start, from each of its forms.
local timing = require("timing")
local town = require("town.make")

local COPIES = 200

---@param bench Bench
return function(bench)
  local game = bench.folder .. "/large"
  town.make_game(game, COPIES)
  timing.run("%s build %s -o %s.cgame", bench.cgame, game, game)
  timing.run("%s fuse %s -o %s-fused 2>&1", bench.cgame, game, game)
  timing.run("echo > %s/empty.lua", bench.folder)
  timing.print_header("Loading 1,200 scripts and spawning 6,000 blocks", "From", "Start, one frame and exit, ms")
  for _, form in ipairs {
    { "Source", bench.cgame .. " " .. game },
    { "Bytecode", bench.cgame .. " " .. game .. ".cgame" },
    { "A fused binary", game .. "-fused" },
    { "An empty game, to compare", bench.cgame .. " " .. bench.folder .. "/empty.lua" },
  } do
    local times = {}
    for round = 1, 2 * timing.ROUNDS + 1 do
      local start = timing.milliseconds()
      timing.run("%s %s --headless --steps 1", timing.ENGINE_ONLY, form[2])
      times[round] = timing.milliseconds() - start
    end
    print(("| %s | %.0f |"):format(form[1], timing.median(times)))
  end
end
