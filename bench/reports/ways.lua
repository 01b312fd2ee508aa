-- What each way into the engine costs, compiled and interpreted.
local timing = require("timing")

---@param bench Bench
return function(bench)
  local function time(option)
    local command = "%s %s bench/scenes/ways --headless --steps 100000 %s"
    return timing.run(command, timing.ENGINE_ONLY, bench.cgame, option):gmatch("(.-)\t(.-)\n")
  end
  timing.print_header("Ways in", "Way", "Compiled, ns", "JIT off, ns")
  local next_interpreted = time("--no-jit")
  for title, compiled in time("") do
    print(("| %s | %s | %s |"):format(title, compiled, select(2, next_interpreted())))
  end
end
