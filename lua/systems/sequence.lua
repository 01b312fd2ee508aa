-- Sequences: coroutines that wait on game time.
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local owners = require("systems.timer.owners")
local tasks = require("systems.timer.tasks")
local types = require("core.types")

local SECONDS = { subject = "cs.sequence.wait: seconds", type = "number", min = 0 }
local CONDITION = { subject = "cs.sequence.wait_until: condition", type = "function" }

---Each sequence that starts inside another takes room on C's stack.
local NESTING_LIMIT = 100

---The innermost sequence that is running.
---@type Task?
local running
local depth = 0

---@param sequence Task
local function stop_awaiting(sequence)
  if sequence.awaited then
    sequence.awaited.waiters[sequence], sequence.awaited = nil, nil
  end
end

---@param sequence Task
---@param ... any
local function resume(sequence, ...)
  local outer, thread = running, sequence.thread
  tasks.park(sequence)
  stop_awaiting(sequence)
  running, depth = sequence, depth + 1
  local was_resumed, result, failure = coroutine.resume(thread, ...)
  running, depth = outer, depth - 1
  if not was_resumed then
    tasks.stop(sequence, "cancelled")
    error(result, 0)
  elseif coroutine.status(thread) == "dead" then
    tasks.stop(sequence, result and "finished" or "cancelled")
    if not result then
      errors.rethrow(failure)
    end
  elseif sequence.status == "active" and not sequence.awaited and not tasks.steps_left(sequence) then
    -- A bare coroutine.yield().
    tasks.wait(sequence, 0, 1)
  end
end

tasks.types.sequence = {
  fire = resume,
  release = function(sequence)
    stop_awaiting(sequence)
    sequence.thread = nil
  end,
}

---Whether the engine has called a script since the coroutine began. That call must not be left half done.
---@return boolean
local function is_in_entry_function()
  -- Looking through the stack is slow, and most waits come when no entry function runs at all.
  for level = 4, errors.describe_activity() and math.huge or 0 do
    local frame = debug.getinfo(level, "f")
    if not frame or frame.func == dispatch.call then
      return frame ~= nil
    end
  end
  return false
end

---@param subject string
---@return Task? sequence nil if it has been cancelled, and so will never go on
local function current(subject)
  if not running or (running.thread and running.thread ~= coroutine.running()) or is_in_entry_function() then
    errors.raise("%s can only be called inside a sequence: see cs.sequence.start", subject)
  end
  return running and running.status == "active" and running or nil
end

---@param sequence Task?
---@param other Task
---@return boolean finished
local function await(sequence, other)
  if other == sequence then
    errors.raise("cs.sequence.wait: a sequence can't wait for itself")
  elseif not sequence then
    coroutine.yield()
  elseif other.status == "active" then
    other.waiters = other.waiters or {}
    other.waiters[sequence], sequence.awaited, sequence.surplus = true, other, 0
    coroutine.yield()
  end
  return other.status == "finished"
end

---@api cs.sequence # Coroutines that wait on game time.
---@param system table
return function(system)
  ---Runs a function or a method at once, up to its first wait.
  ---@param owner any a component or a block
  ---@param action string|function gets the owner, and the further arguments
  ---@param ... any
  ---@return Task
  function system.start(owner, action, ...)
    local id, kind = owners.locate(owner, "cs.sequence.start")
    local callee, receiver = owners.resolve(owner, id, action, "cs.sequence.start")
    if depth >= NESTING_LIMIT then
      errors.raise("cs.sequence.start: sequences are nested past the limit of %d", NESTING_LIMIT)
    end
    local sequence = tasks.start("sequence", owner, id, kind)
    sequence.action, sequence.thread = action, coroutine.create(errors.attempt)
    resume(sequence, callee, receiver, ...)
    return sequence
  end

  ---Waits for some seconds, at least until the next step, or for the end of a timer, tween or sequence.
  ---@param what number|Task|nil
  ---@return boolean finished false if what it waited for was cancelled
  function system.wait(what)
    local sequence = current("cs.sequence.wait")
    if tasks.is_task(what) then
      return await(sequence, what --[[@as Task]])
    end
    local seconds = what == nil and 0 or types.check(SECONDS, what)
    if sequence then
      tasks.wait(sequence, seconds, 1)
    end
    coroutine.yield()
    return true
  end

  ---Tries a function now and once a step, and returns its first result that is not false or nil.
  ---@param condition function
  ---@return any
  function system.wait_until(condition)
    current("cs.sequence.wait_until")
    local result = types.check(CONDITION, condition)()
    while not result do
      coroutine.yield()
      result = condition()
    end
    return result
  end
end
