-- Hands events to the game at the start of a step, so that each is seen by exactly one step.
local dispatch = require("core.dispatch")
local entries = require("core.entries")
local ffi = require("ffi")
local native = require("core.native")

local input = {}

local STRING, NUMBER = ("s"):byte(), ("n"):byte()

---@param event any
---@param index integer
---@return string|number|boolean|nil
local function value_of(event, index)
  if index >= event.count then
    return nil
  end
  local value = event.values[index]
  if value.type == STRING then
    return ffi.string(value.string)
  end
  return value.type == NUMBER and value.number or value.number ~= 0
end

---@alias EventSource fun(): string?, ... an event's name and arguments, or nil when there are no more

---@type EventSource
function input.devices()
  local event = native.events_poll()
  if event ~= nil then
    return ffi.string(event.name), value_of(event, 0), value_of(event, 1), value_of(event, 2),
      value_of(event, 3), value_of(event, 4), value_of(event, 5)
  end
end
-- Interpreted, a NULL pointer is an allocation; compiled, a rare event costs more than it saves.
jit.off(value_of)

---All input comes from here.
---@type EventSource
input.source = input.devices

---Built-in systems see each event before the scripts, and return true to keep it from them.
---@type table<string, (fun(...): boolean?)[]>
local listeners = {}

local entry_names = {}
for _, name in ipairs(entries.EVENTS) do
  listeners[name], entry_names[name] = {}, "on_" .. name
end

---@param name string
---@param listener fun(...): boolean?
function input.listen(name, listener)
  table.insert(listeners[name], listener)
end

---@param name string?
---@param ... any
---@return boolean delivered
local function deliver(name, ...)
  if not name then
    return false
  end
  for _, listener in ipairs(listeners[name]) do
    if listener(...) then
      return true
    end
  end
  dispatch.prepare(entry_names[name])
  dispatch.run(entry_names[name], ...)
  return true
end

function input.deliver_all()
  repeat
    local delivered = deliver(input.source())
  until not delivered
end

return input
