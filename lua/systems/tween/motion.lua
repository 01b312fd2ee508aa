-- The life of a tween: its delay, a step of its motion, its rounds and its end.
local eases = require("systems.tween.eases")
local errors = require("core.errors")
local hooks = require("core.hooks")
local owners = require("systems.timer.owners")
local state = require("core.state")
local tasks = require("systems.timer.tasks")
local tracks = require("systems.tween.tracks")
local tuples = require("core.tuples")
local world = require("core.world")

local motion = {}

---@class Tween: Task
---@field seconds number of one round
---@field ease string|Ease
---@field tracks TweenTrack[]
---@field rounds_left number after this one
---@field yoyo boolean
---@field is_reversed boolean
---@field is_moving boolean false during its delay

---Those that move, or did until this step, in the order in which they began to.
---@type Tween[]
local moving = {}
local has_hook = false

---For each component, the tween that moves each of its fields.
---@type table<any, table<string, Tween>>
local movers = {}

---@param tween Tween
---@param progress number
local function apply(tween, progress)
  local amount, ease = tween.is_reversed and 1 - progress or progress, tween.ease
  if type(ease) == "function" then
    amount = ease(amount)
    if not tuples.is_finite(amount) then
      errors.raise("a tween's ease returned %s%s", errors.show(amount), world.mention(tween.id))
    elseif tween.status ~= "active" then
      return
    end
  elseif progress > 0 and progress < 1 then
    amount = eases[ease](amount)
  end
  local list, component = tween.tracks, tween.owner
  for index = 1, #list do
    tracks.apply(list[index], component, amount)
  end
end

local function advance_all()
  local count, kept, now, rate = #moving, 0, state.step_count, state.conf.rate
  for index = 1, count do
    local tween = moving[index]
    local due, length = tween.due, tween.seconds * rate
    if due and world.awake_parents[tween.id] ~= false then
      local elapsed = length - (due - now - tween.surplus)
      if due <= now then
        apply(tween, 1)
      elseif elapsed > 1e-6 then
        apply(tween, elapsed / length)
      end
    end
    if tween.status == "active" then
      kept = kept + 1
      moving[kept] = tween
    end
  end
  -- An ease may have started more.
  for index = count + 1, #moving do
    kept = kept + 1
    moving[kept] = moving[index]
  end
  for index = #moving, kept + 1, -1 do
    moving[index] = nil
  end
end

---Takes a field from the tween that moves it, which ends if that was its last.
---@param tween Tween
---@param name string
local function give_up(tween, name)
  for index, track in ipairs(tween.tracks) do
    if track.name == name then
      table.remove(tween.tracks, index)
      break
    end
  end
  if #tween.tracks == 0 then
    tasks.stop(tween, "cancelled")
  end
end

---Has the tween move its fields in each step, in place of any other.
---@param tween Tween
function motion.enlist(tween)
  if not has_hook then
    has_hook = true
    hooks.add("systems", advance_all, tasks.HOOK_ORDER - 1)
  end
  local by_name = movers[tween.owner] or {}
  movers[tween.owner], tween.is_moving = by_name, true
  for _, track in ipairs(tween.tracks) do
    local earlier = by_name[track.name]
    by_name[track.name] = tween
    if earlier then
      give_up(earlier, track.name)
    end
  end
  moving[#moving + 1] = tween
end

---Ends the delay.
---@param tween Tween
function motion.begin(tween)
  motion.enlist(tween)
  for _, track in ipairs(tween.tracks) do
    tracks.begin(track, tween.owner, tween.kind, tween.id)
  end
  tasks.wait(tween, tween.seconds, 1)
end

tasks.types.tween = {
  ---@param tween Tween
  fire = function(tween)
    if not tween.is_moving then
      motion.begin(tween)
    elseif tween.rounds_left > 0 then
      tween.rounds_left, tween.is_reversed = tween.rounds_left - 1, tween.yoyo and not tween.is_reversed
      tasks.wait(tween, tween.seconds, 1)
    else
      -- Its block may have woken since this step's tweens advanced.
      apply(tween, 1)
      tasks.stop(tween, "finished")
      if tween.action then
        local callee, receiver = owners.resolve(tween.owner, tween.id, tween.action, "a tween's on_end")
        callee(receiver)
      end
    end
  end,

  ---@param tween Tween
  release = function(tween)
    local by_name = tween.is_moving and movers[tween.owner]
    if by_name then
      for _, track in ipairs(tween.tracks) do
        by_name[track.name] = nil
      end
      movers[tween.owner] = next(by_name) ~= nil and by_name or nil
    end
  end,
}

return motion
