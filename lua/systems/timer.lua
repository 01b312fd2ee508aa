local extensions = require("core.saves.extensions")
local owners = require("systems.timer.owners")
local state = require("core.state")
local tasks = require("systems.timer.tasks")
local types = require("core.types")
local world = require("core.world")

extensions.add_part("tasks", "systems.timer.saving")

local DELAY = { subject = "cs.timer.after: seconds", type = "number", min = 0 }
local INTERVAL = { subject = "cs.timer.every: seconds", type = "number", min = 0 }

tasks.types.timer = {
  fire = function(timer)
    if timer.interval then
      tasks.wait(timer, timer.interval, 0)
    else
      tasks.stop(timer, "finished")
    end
    local callee, receiver = owners.resolve(timer.owner, timer.id, timer.action, "a timer")
    if timer.arguments then
      callee(receiver, unpack(timer.arguments, 1, timer.arguments.count))
    else
      callee(receiver)
    end
  end,
}

---@param subject string
---@param seconds_spec Spec
---@param owner any
---@param seconds any
---@param action any
---@param ... any
---@return Task
local function start(subject, seconds_spec, owner, seconds, action, ...)
  local id, kind = owners.locate(owner, subject)
  types.check(seconds_spec, seconds, id)
  owners.resolve(owner, id, action, subject)
  local timer = tasks.start("timer", owner, id, kind)
  timer.action = action
  if select("#", ...) > 0 then
    timer.arguments = { count = select("#", ...), ... }
  end
  return timer
end

---@param owner any
---@param subject string
---@return Task[]
local function list(owner, subject)
  return tasks.list(owners.locate(owner, subject), not world.is_block(owner) and owner)
end

---@api cs.timer # Calls things later, in game time. A timer ends with its owner.
---@param system table
return function(system)
  ---Calls a function or a method once, with the owner and the further arguments.
  ---@param owner any a component or a block
  ---@param seconds number
  ---@param action string|function
  ---@param ... any
  ---@return Task
  function system.after(owner, seconds, action, ...)
    local timer = start("cs.timer.after", DELAY, owner, seconds, action, ...)
    tasks.wait(timer, seconds, 1)
    return timer
  end

  ---Like `after`, again and again. An interval of 0 means every step.
  ---@param owner any
  ---@param seconds number
  ---@param action string|function
  ---@param ... any
  ---@return Task
  function system.every(owner, seconds, action, ...)
    local timer = start("cs.timer.every", INTERVAL, owner, seconds, action, ...)
    timer.interval = seconds == 0 and 1 / state.conf.rate or math.max(seconds, tasks.SHORTEST_INTERVAL)
    tasks.wait(timer, timer.interval, 1)
    return timer
  end

  ---The timers, tweens and sequences of a component, or of a block and its components, oldest first.
  ---@param owner any
  ---@return Task[]
  function system.list(owner)
    return list(owner, "cs.timer.list")
  end

  ---Cancels all that `list` gives.
  ---@param owner any
  function system.cancel_all(owner)
    for _, task in ipairs(list(owner, "cs.timer.cancel_all")) do
      task:cancel()
    end
  end
end
