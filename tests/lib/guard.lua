-- For games that feed the engine bad input: notes what is being tried, and ends a hang.
local ffi = require("ffi")

local guard = {}

ffi.cdef [[
  struct guard_timer { long interval[2], seconds, microseconds; };
  int setitimer(int which, const struct guard_timer *timer, struct guard_timer *old);
]]

-- Counts the processor's time, so a loaded machine does not set it off.
local ITIMER_PROF = 2
local SECONDS = 5

guard.NOTE = "trying.txt"

local note

-- If the process dies, the note says of what. It dies if this is not called again in time.
function guard.begin(text)
  note = note or assert(io.open(guard.NOTE, "w"))
  note:seek("set")
  note:write(text, "\n")
  note:flush()
  ffi.C.setitimer(ITIMER_PROF, ffi.new("struct guard_timer", { seconds = SECONDS }), nil)
end

local ACCIDENTS = { "[cgame]", "attempt to ", "bad argument", "stack overflow", "table overflow", "table index is",
  "invalid key", "invalid value", "cannot convert", "has no member named", "out of memory", "not enough memory" }

-- Whether an error comes from the engine's tripping over a value, not from its checking it.
function guard.is_accident(message)
  for _, part in ipairs(ACCIDENTS) do
    if type(message) ~= "string" or message:find(part, 1, true) then
      return true
    end
  end
  return false
end

function guard.check_message(message)
  if guard.is_accident(message) then
    error("the engine tripped: " .. tostring(message), 0)
  end
end

return guard
