-- How long saving and loading take.
local timing = require("timing")

---@param bench Bench
return function(bench)
  timing.print_header("Saves", "Saved", "Save, ms", "Load, ms")
  local command = 'XDG_DATA_HOME="$(realpath %s)" %s bench/scenes/saves --headless --steps 0'
  io.write(timing.run(command, bench.folder, bench.cgame))
end
