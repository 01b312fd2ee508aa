-- Hands events to the game at the start of a step, so that each is seen by exactly one step.
local controls = require("core.controls")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local events = require("core.events")
local ffi = require("ffi")
local native = require("core.native")

local input = {}

-- Only a source that never runs dry comes near it.
local EVENTS_IN_A_STEP = 1000000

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

---Returns an event's name and arguments, or nil when the step has no more.
---@api
---@alias EventSource fun(): string?, ...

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

---Events that scripts have fed: those for the next step, and those for this one.
---@type any[][], any[][]
local waiting, due = {}, {}
local due_taken = 0

---@param event any[] a name and all its arguments
function input.feed(event)
  waiting[#waiting + 1] = event
end

---The devices, or what a script has put in their place.
---@type EventSource
input.player = input.devices

---What of the player's input is meant for the game. Tools take their share here.
---@type EventSource
function input.unclaimed()
  return input.player()
end

---Takes the place of `unclaimed` while a recording is made or played.
---@type EventSource?
input.intake = nil

---All input comes from here, and all the state of input follows from what it returns.
---@type EventSource
local function next_event()
  if due_taken == #due then
    return (input.intake or input.unclaimed)()
  end
  due_taken = due_taken + 1
  return unpack(due[due_taken])
end

---Whether scripts get the presses that a held key repeats.
input.repeats_keys = false

---@alias Listener fun(...): boolean?

---@class Route
---@field entry string
---@field [integer] Listener the devices' trackers, then the other listeners
---@field tracker_count integer
---@field after Listener?

---@type table<string, Route>
local routes = {}
for _, name in ipairs(events.names) do
  routes[name] = { entry = "on_" .. name, tracker_count = 0 }
end

---For a device's own state, which is brought up to date before anything else sees the event.
---@param name string
---@param tracker Listener returns true to drop the event
function input.track(name, tracker)
  local route = routes[name]
  route.tracker_count = route.tracker_count + 1
  table.insert(route, route.tracker_count, tracker)
end

---Built-in systems see each event before the scripts, repeated keys included.
---@param name string
---@param listener Listener returns true to consume the event
function input.listen(name, listener)
  table.insert(routes[name], listener)
end

---For the device that must see an event last, consumed or not.
---@param name string
---@param action Listener
function input.after(name, action)
  routes[name].after = action
end

---@param route Route
---@param ... any
---@return boolean consumed
local function offer(route, ...)
  for index = 1, #route do
    if route[index](...) then
      return true
    end
  end
  if route == routes.keypressed and select(3, ...) and not input.repeats_keys then
    return false
  end
  dispatch.prepare(route.entry)
  return dispatch.run(route.entry, ...)
end

---Delivers one event now. Trackers use it for what follows from another, such as a release.
---@param name string?
---@param ... any
---@return boolean delivered
function input.deliver(name, ...)
  if not name then
    return false
  end
  local route = routes[name]
  controls.settle(offer(route, ...))
  if route.after then
    route.after(...)
    controls.settle(false)
  end
  return true
end

function input.deliver_all()
  if waiting[1] or due[1] then
    due, due_taken, waiting = waiting, 0, {}
  end
  for _ = 0, EVENTS_IN_A_STEP do
    if not input.deliver(next_event()) then
      return
    end
  end
  errors.raise("the input source gave more than the limit of %d events in one step", EVENTS_IN_A_STEP)
end

return input
