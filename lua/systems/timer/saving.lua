-- Pending timers and tweens in a save, and the handles to them.
local eases = require("systems.tween.eases")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local motion = require("systems.tween.motion")
local owners = require("systems.timer.owners")
local state = require("core.state")
local tasks = require("systems.timer.tasks")
local tracks = require("systems.tween.tracks")
local tuples = require("core.tuples")
local world = require("core.world")

local is_finite = tuples.is_finite

---The most that LuaJIT unpacks is a little higher.
local ARGUMENT_LIMIT = 7000

---For each type of task, the fields that it adds.
local FIELDS = {
  timer = { "action", "interval", "arguments" },
  tween = { "action", "seconds", "ease", "tracks", "rounds_left", "yoyo", "is_reversed", "is_moving" },
}

---@param task Task
---@return table
local function describe(task)
  local name = task.kind.name .. world.mention(task.id)
  if not FIELDS[task.type] then
    errors.raise("can't save a %s of %s: it is a running function, so cancel it first", task.type, name)
  elseif type(task.action) == "function" or type(task.ease) == "function" then
    errors.raise("can't save a %s of %s: it holds a function, so give it a method's or an ease's name", task.type, name)
  end
  local saved = {
    type = task.type, owner = task.owner, surplus = task.surplus, rate = state.conf.rate,
    steps_left = tasks.steps_left(task),
  }
  for _, field in ipairs(FIELDS[task.type]) do
    saved[field] = task[field] or nil
  end
  return saved
end

---@param capture Capture
---@return table[]?
local function capture_tasks(capture)
  local pending = {}
  for _, id in ipairs(capture.ids) do
    for _, task in ipairs(tasks.list(id)) do
      pending[#pending + 1] = task
    end
  end
  table.sort(pending, function(a, b)
    return a.serial < b.serial
  end)
  capture.task_numbers = {}
  for number, task in ipairs(pending) do
    capture.task_numbers[task], pending[number] = number, describe(task)
  end
  return pending[1] and pending
end

---Scripts' fields are read before the tasks, so a handle starts out as one that has ended.
---@param restoration Restoration
---@param number any
---@return Task
local function handle_for(restoration, number)
  if not is_finite(number) then
    errors.raise("a saved timer or tween's number is damaged")
  end
  restoration.task_handles = restoration.task_handles or {}
  restoration.task_handles[number] = restoration.task_handles[number] or tasks.new_ended("cancelled")
  return restoration.task_handles[number]
end

---A task whose component's kind is gone goes with it.
---@param saved table
---@return boolean
local function has_owner(saved)
  return (world.is_block(saved.owner) and saved.owner or saved.owner.block).alive
end

---@param value any
---@param least number
---@param most number?
---@return boolean
local function is_between(value, least, most)
  return type(value) == "number" and value >= least and value <= (most or math.huge)
end

---A file that was edited by hand must fail now, not in some later step.
---@param saved any
---@return boolean
local function is_sound(saved)
  if not FIELDS[saved.type] or type(has_owner(saved)) ~= "boolean" or not is_between(saved.steps_left, 0)
    or not is_between(saved.surplus, -1, 1) or not is_between(saved.rate, 1, 1000) then
    return false
  elseif saved.type == "timer" then
    return saved.action and (saved.interval == nil or is_between(saved.interval, tasks.SHORTEST_INTERVAL))
      and (saved.arguments == nil or is_between(saved.arguments.count, 0, ARGUMENT_LIMIT))
  end
  for index = 1, #saved.tracks do
    if not tracks.is_sound(saved.tracks[index], saved.is_moving) then
      return false
    end
  end
  return type(saved.tracks) == "table" and not world.is_block(saved.owner) and is_finite(saved.seconds)
    and saved.seconds >= 0 and eases[saved.ease] and is_between(saved.rounds_left, 0)
end

---@param list any
local function check_tasks(list)
  for _, saved in ipairs(type(list) == "table" and list or { {} }) do
    local ok, is_whole = pcall(is_sound, saved)
    if not ok or not is_whole then
      errors.raise("a saved timer or tween is damaged")
    end
    local id = has_owner(saved) and owners.locate(saved.owner, "a saved task")
    if id and saved.action then
      owners.resolve(saved.owner, id, saved.action, "a saved " .. saved.type)
    end
  end
end

---A tween lets go of a field that no longer exists, or has another type now.
---@param task Task
local function drop_lost_tracks(task)
  for index = #(task.tracks or {}), 1, -1 do
    if not tracks.resume(task.tracks[index], task.owner, task.kind) then
      table.remove(task.tracks, index)
    end
  end
end

---@param list table[]
---@param restoration Restoration
local function restore_tasks(list, restoration)
  for number, saved in ipairs(list) do
    if has_owner(saved) then
      local id, kind = owners.locate(saved.owner, "a saved task")
      local task = tasks.start(saved.type, saved.owner, id, kind, handle_for(restoration, number))
      for _, field in ipairs(FIELDS[saved.type]) do
        task[field] = saved[field] or task[field]
      end
      task.surplus = saved.surplus
      drop_lost_tracks(task)
      if task.is_moving then
        motion.enlist(task --[[@as Tween]])
      end
      tasks.wait_steps(task, math.ceil(saved.steps_left * state.conf.rate / saved.rate))
    end
  end
end

extensions.add_codec {
  tag = "task",
  encode = function(value, capture)
    if not tasks.is_task(value) then
      return nil
    elseif not value:is_active() then
      return value.status == "finished" and "finished" or "cancelled"
    end
    local number = capture.task_numbers and capture.task_numbers[value]
    return number, not number and ("this %s belongs to a block outside what is saved"):format(value.type) or nil
  end,
  decode = function(payload, restoration)
    return type(payload) == "number" and handle_for(restoration, payload) or tasks.new_ended(payload)
  end,
}

---@type SavePart
return {
  capture = capture_tasks,
  check = check_tasks,
  restore = restore_tasks,
  forget = function(id)
    for _, task in ipairs(tasks.list(id)) do
      task:cancel()
    end
  end,
}
