-- startup.lua BUILD_FOLDER: the time from starting an empty game to its first frame in a window, and its
-- peak resident memory by then, beside LÖVE's.
local ffi = require("ffi")

ffi.cdef [[
  typedef struct { long seconds, nanoseconds; } Time;
  int clock_gettime(int clock, Time *time);
]]

local MONOTONIC = 1
local ROUNDS = 21

local build = arg[1]

-- Left to reset after each game, the server would make the next one wait.
if not os.getenv("DISPLAY") then
  local command = "xvfb-run -a -s '-screen 0 1280x1024x24 -noreset' luajit bench/startup.lua " .. build
  os.exit(os.execute(command) == 0)
end

local contenders = {
  { name = "LÖVE", command = "love bench/startup" },
  { name = "LÖVE, no audio or joystick", command = "env LEAN=1 love bench/startup" },
  { name = "cgame", command = build .. "/cgame bench/startup --steps 2" },
}
if io.open(build .. "/portable/cgame") then
  table.insert(contenders, { name = "cgame, portable", command = build .. "/portable/cgame bench/startup --steps 2" })
end

---@return number
local function milliseconds()
  local time = ffi.new("Time") --[[@as any]]
  ffi.C.clock_gettime(MONOTONIC, time)
  return tonumber(time.seconds) * 1e3 + tonumber(time.nanoseconds) / 1e6
end

---@param command string
---@return number milliseconds
---@return number mebibytes
local function start_once(command)
  local start = milliseconds()
  local pipe = assert(io.popen(("exec %s 2>/dev/null"):format(command)))
  local kibibytes
  -- Without a sound device, LÖVE first prints a complaint.
  repeat
    kibibytes = tonumber(pipe:read("*l") or error(command .. " failed"))
  until kibibytes
  local elapsed = milliseconds() - start
  pipe:close()
  return elapsed, kibibytes / 1024
end

---@param values number[]
---@return number
local function median(values)
  table.sort(values)
  return values[math.ceil(#values / 2)]
end

-- In turns, so that other work on the machine falls on all alike. Round 0 warms the caches.
local times, peaks = {}, {}
for round = 0, ROUNDS do
  for index, contender in ipairs(contenders) do
    times[index], peaks[index] = times[index] or {}, peaks[index] or {}
    times[index][round], peaks[index][round] = start_once(contender.command)
  end
end

print(("\nAn empty game, median of %d starts\n\n| Engine | To the first frame, ms | Peak memory, MiB |\n|---|---|---|")
  :format(ROUNDS))
for index, contender in ipairs(contenders) do
  print(("| %s | %.0f | %.0f |"):format(contender.name, median(times[index]), median(peaks[index])))
end
