-- What timers, tweens and sequences share. Each is a task: a table of data that waits for a step,
-- stands still while its block is not awake, and ends with its owner. A waiting task costs nothing.
local errors = require("core.errors")
local hooks = require("core.hooks")
local native = require("core.native")
local queue = require("systems.timer.queue")
local state = require("core.state")
local world = require("core.world")

local tasks = {}

---@api Task in Task # The handle of a timer, a tween or a sequence.
---@class Task
---@field type "timer"|"tween"|"sequence"
---@field owner any
---@field id integer the owner's block
---@field kind Kind
---@field serial integer counts up as tasks start
---@field status "active"|"finished"|"cancelled"
---@field due number|false the step that it waits for, unless it is held
---@field held number|false how many steps were left when its block fell asleep
---@field surplus number by how much of a step its wait was rounded up
---@field place integer|false in the queue
---@field earlier Task|false its neighbours among its block's tasks
---@field later Task|false
---@field waiters table<Task, boolean>? the tasks that wait for its end
---@field [string] any what its type adds
local Task = {}
Task.__index = Task

---@class TaskType
---@field fire fun(task: Task) runs when the task is due, and must have it wait again or stop it
---@field release fun(task: Task)? runs when it stops

---@type table<string, TaskType>
tasks.types = {}

---Tweens advance just before this, and C's systems run after.
tasks.HOOK_ORDER = -1000

---Bounds how often one timer is called in a step.
tasks.SHORTEST_INTERVAL = 0.0001

---Keeps 0.1 * 60, which is a hair over 6, from becoming 7 steps.
local ROUNDING_SLACK = 1e-6

---The task that each block started last.
---@type table<integer, Task>
local latest = {}

local serial = 0

---@type Task?
local firing

---Has the task fire after a whole number of steps for which its block is awake.
---@param task Task
---@param steps number
function tasks.wait_steps(task, steps)
  if world.awake_parents[task.id] == false then
    task.due, task.held = false, steps
    queue.remove(task)
  else
    task.due, task.held = state.step_count + steps, false
    queue.put(task)
  end
end

---Rounds up to whole steps, and takes off what the last wait was rounded up by, so nothing drifts.
---@param task Task
---@param seconds number
---@param fewest_steps integer
function tasks.wait(task, seconds, fewest_steps)
  local exact = seconds * state.conf.rate - task.surplus
  local steps = math.ceil(exact - ROUNDING_SLACK)
  task.surplus = steps >= fewest_steps and steps < math.huge and steps - exact or 0
  tasks.wait_steps(task, math.max(steps, fewest_steps))
end

---Has the task wait for no step at all.
---@param task Task
function tasks.park(task)
  task.due, task.held = false, false
  queue.remove(task)
end

---@param task Task
---@return number? steps nil if it waits for no step
function tasks.steps_left(task)
  return task.held or task.due and math.max(task.due - state.step_count, 0) or nil
end

---@param task Task
---@param status "finished"|"cancelled"
function tasks.stop(task, status)
  if task.status ~= "active" then
    return
  end
  task.status = status
  tasks.park(task)
  local earlier, later, release = task.earlier, task.later, tasks.types[task.type].release
  if earlier then
    earlier.later = later
  end
  if later then
    later.earlier = earlier
  else
    latest[task.id] = earlier or nil
  end
  task.earlier, task.later = false, false
  if release then
    release(task)
  end
  if task.waiters then
    for waiter in pairs(task.waiters) do
      tasks.wait_steps(waiter, 0)
    end
  end
end

---A block's tasks, in the order in which they started.
---@param id integer
---@param owner any only those of this component
---@return Task[]
function tasks.list(id, owner)
  local list, task = {}, latest[id]
  while task and task.earlier do
    task = task.earlier --[[@as Task]]
  end
  while task do
    list[#list + 1] = (not owner or rawequal(task.owner, owner)) and task or nil
    task = task.later --[[@as Task]]
  end
  return list
end

local function fire_due()
  firing = queue.first_due(state.step_count)
  while firing do
    if world.awake_parents[firing.id] == false then
      -- Its block was destroyed in this step.
      tasks.stop(firing, "cancelled")
    else
      tasks.types[firing.type].fire(firing)
    end
    firing = queue.first_due(state.step_count)
  end
end

local function step()
  local ok, failure = errors.attempt(fire_due)
  if not ok and firing then
    failure.activity = failure.activity or ("in a %s of block %s"):format(firing.type, world.path(firing.id))
    errors.rethrow(failure)
  end
end

---Holds or lets go the tasks of a subtree whose blocks may have fallen asleep or woken.
---@param top integer
local function follow_awake(top)
  local id = top
  repeat
    local task, is_asleep = latest[id], world.awake_parents[id] == false
    while task do
      if is_asleep and task.due or not is_asleep and task.held then
        tasks.wait_steps(task, tasks.steps_left(task) --[[@as number]])
      end
      task = task.earlier --[[@as Task]]
    end
    id = native.block_walk(top, id)
  until id == 0
end

---@param kind Kind
---@param id integer
local function cancel_owned(kind, id)
  local task = latest[id]
  while task do
    local earlier = task.earlier
    if task.kind == kind then
      tasks.stop(task, "cancelled")
    end
    task = earlier --[[@as Task]]
  end
end

---Makes a task that does not wait yet.
---@param type_name "timer"|"tween"|"sequence"
---@param owner any
---@param id integer
---@param kind Kind
---@param handle Task? an ended task to bring to life
---@return Task
function tasks.start(type_name, owner, id, kind, handle)
  if serial == 0 then
    hooks.add("systems", step, tasks.HOOK_ORDER)
    table.insert(world.awake_observers, follow_awake)
  end
  kind.on_detach = cancel_owned
  serial = serial + 1
  local earlier = latest[id]
  local task = setmetatable({
    type = type_name, owner = owner, id = id, kind = kind, serial = serial, status = "active", action = false,
    due = false, held = false, surplus = 0, place = false, earlier = earlier or false, later = false,
  }, Task)
  if handle then
    for key, value in pairs(task) do
      handle[key] = value
    end
    task = handle
  end
  if earlier then
    earlier.later = task
  end
  latest[id] = task
  return task
end

---A handle whose task is over.
---@param status any
---@return Task
function tasks.new_ended(status)
  return setmetatable({ type = "timer", status = status == "finished" and status or "cancelled" }, Task)
end

---@param value any
---@return boolean
function tasks.is_task(value)
  return getmetatable(value) == Task
end

---@param value any
---@param method string
---@return Task
local function check_receiver(value, method)
  return tasks.is_task(value) and value or errors.raise("handle:%s is a method: call it with a colon", method)
end

---Ends it, at any time.
function Task:cancel()
  tasks.stop(check_receiver(self, "cancel"), "cancelled")
end

---False once it has ended.
---@return boolean
function Task:is_active()
  return check_receiver(self, "is_active").status == "active" and world.is_alive(self.id)
end

---How long it has yet to wait.
---@return number seconds until it next fires; 0 if that is not known, or it has ended
function Task:get_remaining()
  return (tasks.steps_left(check_receiver(self, "get_remaining")) or 0) / state.conf.rate
end

function Task:__tostring()
  return ("%s %s"):format(self.status, self.type)
end

return tasks
