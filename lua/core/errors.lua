-- Raising errors at the script's line, and catching them with their stack.
local host = require("host")
local native = require("core.native")

local errors = {}

---@class Frame
---@field source string
---@field line integer
---@field name string?
---@field line_defined integer

---A caught error. Its list part holds the frames, innermost first.
---@class Failure
---@field [integer] Frame
---@field error any
---@field activity string? what the game was doing

errors.ENGINE_SOURCE = "=[cgame] "

---Says what the game is doing. Set by the module that calls scripts.
---@type fun(): string?
errors.describe_activity = function() end

---@type Failure?
local rethrown

---The script's file, if a chunk's source names one.
---@param source string
---@param line integer
---@return string?
function errors.script_file(source, line)
  if line < 0 or source:sub(1, #errors.ENGINE_SOURCE) == errors.ENGINE_SOURCE then
    return nil
  end
  return source:match("^[@=](.*)") or "a loaded string"
end

---@param message string
---@return string message less the place that it starts with, if that is in the engine
function errors.hide_engine_place(message)
  return (message:gsub("^%[cgame%] .-:%d+: ", ""))
end

---Raises an error at the line of the script that called the engine.
---@param format string
---@param ... any
---@return any never
function errors.raise(format, ...)
  local message = format:format(...)
  for level = 2, math.huge do
    local frame = debug.getinfo(level, "Sl")
    if not frame then
      break
    end
    local file = errors.script_file(frame.source, frame.currentline)
    if file then
      error(("%s:%d: %s"):format(file, frame.currentline, message), 0)
    end
  end
  error(message, 0)
end

---Writes a line to stderr, and goes on.
---@param format string
---@param ... any
function errors.warn(format, ...)
  io.stderr:write("cgame: ", format:format(...), "\n")
end

---Raises the error of a C call that returned false or NULL.
---@generic T
---@param result T
---@param subject string? what to say before C's message
---@return T
function errors.check(result, subject)
  if result == false or result == nil then
    errors.raise("%s%s", subject and subject .. ": " or "", native.last_error())
  end
  return result
end

---@param caught Failure|string
---@return Failure
local function complete(caught)
  local failure = caught
  -- Lua calls no handler when it runs out of memory, and may have no room for one when the stack has overflowed.
  if type(failure) ~= "table" then
    native.heap_open_reserve()
    local has_overflowed = caught == "stack overflow" or caught == "error in error handling"
    failure = { error = has_overflowed and "stack overflow: a function calls itself without end" or caught }
  end
  if rethrown and rawequal(rethrown.error, failure.error) then
    failure = rethrown
  end
  rethrown = nil
  failure.activity = failure.activity or errors.describe_activity()
  return failure
end

---Like pcall, for one result, but an error comes as a Failure.
---@param action function
---@param ... any
---@return boolean ok
---@return any result_or_failure
function errors.attempt(action, ...)
  local ok, result = xpcall(action, host.stack_frames, ...)
  if ok then
    return true, result
  end
  return false, complete(result)
end

---Raises a caught error again. An outer `attempt` gets the first stack.
---@param failure Failure
---@param origin string? the file or the like that was being read, for the message to end with
function errors.rethrow(failure, origin)
  if origin and type(failure.error) == "string" then
    failure.error = ("%s [in %s]"):format(failure.error, origin)
  end
  rethrown = failure
  error(failure.error, 0)
end

---Calls `action`, then `clean_up`, even after an error.
---@param action function
---@param clean_up function
---@param ... any for `action`
function errors.finally(action, clean_up, ...)
  local ok, failure = errors.attempt(action, ...)
  clean_up()
  if not ok then
    errors.rethrow(failure)
  end
end

---A value as a message shows it.
---@param value any
---@return string
function errors.show(value)
  if type(value) == "string" then
    return ("%q"):format(#value > 60 and value:sub(1, 60) .. "..." or value)
  elseif value ~= value then
    return "NaN"
  elseif value == math.huge or value == -math.huge then
    return value > 0 and "infinity" or "-infinity"
  end
  local text = tostring(value)
  return text:find("0x%x+$") and "a " .. type(value) or text
end

return errors
