-- The time from starting an empty game to its first frame in a window, and its peak resident memory by then.
local timing = require("timing")

local GAME = "bench/scenes/startup"
local ROUNDS = 21

---@param command string
---@return number milliseconds
---@return number mebibytes
local function start_once(command)
  local start = timing.milliseconds()
  local pipe = assert(io.popen(("exec %s 2>/dev/null"):format(command)))
  local kibibytes
  -- Without a sound device, LÖVE first prints a complaint.
  repeat
    kibibytes = tonumber(pipe:read("*l") or error(command .. " failed"))
  until kibibytes
  local elapsed = timing.milliseconds() - start
  pipe:close()
  return elapsed, kibibytes / 1024
end

---@param bench Bench
return function(bench)
  local portable = bench.build .. "/portable/cgame"
  local contenders = {
    { "LÖVE", "love " .. GAME },
    { "LÖVE, no audio or joystick", "env LEAN=1 love " .. GAME },
    { "cgame", ("%s %s --steps 2"):format(bench.cgame, GAME) },
    io.open(portable) and { "cgame, portable", ("%s %s --steps 2"):format(portable, GAME) },
  }
  -- In turns, so that other work on the machine falls on all alike. Round 0 warms the caches.
  local times, peaks = {}, {}
  for round = 0, ROUNDS do
    for index, contender in ipairs(contenders) do
      times[index], peaks[index] = times[index] or {}, peaks[index] or {}
      times[index][round], peaks[index][round] = start_once(contender[2])
    end
  end
  timing.print_header("Starting an empty game", "Engine", "To the first frame, ms", "Peak memory, MiB")
  for index, contender in ipairs(contenders) do
    print(("| %s | %.0f | %.0f |"):format(contender[1], timing.median(times[index]), timing.median(peaks[index])))
  end
end
