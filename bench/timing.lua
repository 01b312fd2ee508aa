-- What the benchmarks share.
local ffi = require("ffi")

ffi.cdef [[
  typedef struct { long seconds, nanoseconds; } Time;
  int clock_gettime(int clock, Time *time);
]]

local MONOTONIC = 1

local timing = {}

timing.ROUNDS = tonumber(os.getenv("ROUNDS")) or 5

-- Mesa drops all GPU work, which leaves each engine's own time.
timing.ENGINE_ONLY = "env SDL_VIDEODRIVER=offscreen GALLIUM_NOOP=1 GALLIUM_THREAD=0"

---@return number
function timing.milliseconds()
  local time = ffi.new("Time") --[[@as any]]
  ffi.C.clock_gettime(MONOTONIC, time)
  return tonumber(time.seconds) * 1e3 + tonumber(time.nanoseconds) / 1e6
end

---@param values number[] which it sorts
---@return number
function timing.median(values)
  table.sort(values)
  return values[math.ceil(#values / 2)]
end

---Runs a command, and raises an error if it fails.
---@param format string
---@param ... any
---@return string output
function timing.run(format, ...)
  local command = format:format(...)
  local pipe = assert(io.popen(command .. " && echo succeeded"))
  local output = pipe:read("*a")
  pipe:close()
  return output:match("^(.*)succeeded\n$") or error(command .. " failed:\n" .. output)
end

---@param json string
---@param key string
---@return number
function timing.number_in(json, key)
  return tonumber(json:match('"' .. key .. '": ([%d.e+-]+)')) or error(json)
end

---@param heading string
---@param ... string
function timing.print_header(heading, ...)
  print(("\n%s\n\n| %s |\n%s|"):format(heading, table.concat({ ... }, " | "), ("|---"):rep(select("#", ...))))
end

return timing
