-- What the slow designs that cgame avoids would cost it.
local timing = require("timing")

local DESIGNS = {
  { "plain", "`cs.x.y` is a plain table: cgame's design" },
  { "metatables", "(a) `cs.x.y` builds a table and joins strings" },
  { "memoised", "(a) memoised" },
  { "looked_up", "(b) 4,000 globals, whose names are joined and looked up" },
  { "preprocessed", "(b) 4,000 globals, each named in its own copy of the script" },
}

---@param bench Bench
return function(bench)
  timing.print_header("Slow designs, at 2,000 blocks", "Design", "Engine ms", "Lua bytes a frame", "Engine ms, JIT off")
  for _, design in ipairs(DESIGNS) do
    local compiled, interpreted, bytes = {}, {}, nil
    for round = 1, timing.ROUNDS do
      local command = "%s %s bench bench/scenes/designs --json %s -- %s"
      local json = timing.run(command, timing.ENGINE_ONLY, bench.cgame, "", design[1])
      compiled[round], bytes = timing.number_in(json, "median_ms"), timing.number_in(json, "lua_bytes_per_frame")
      json = timing.run(command, timing.ENGINE_ONLY, bench.cgame, "--no-jit", design[1])
      interpreted[round] = timing.number_in(json, "median_ms")
    end
    print(("| %s | %.3f | %.0f | %.2f |"):format(design[2], timing.median(compiled), bytes, timing.median(interpreted)))
  end
end
