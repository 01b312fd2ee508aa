local eases = require("systems.tween.eases")
local errors = require("core.errors")
local motion = require("systems.tween.motion")
local owners = require("systems.timer.owners")
local suggest = require("core.suggest")
local tables = require("core.tables")
local tasks = require("systems.timer.tasks")
local tracks = require("systems.tween.tracks")
local types = require("core.types")
local world = require("core.world")

local SECONDS = { subject = "cs.tween.to: seconds", type = "number", min = 0 }
local VALUES = { subject = "cs.tween.to: values", type = "table" }
local OPTIONS = { subject = "cs.tween.to: options", type = "table" }
local PROGRESS = { subject = "cs.tween.ease: progress", type = "number" }

---The options of `cs.tween.to`.
---@api
---@class TweenOptions
---@field delay number? Seconds before it starts.
---@field repeats number? Further rounds; `math.huge` for no end.
---@field yoyo boolean? Every second round runs backwards.
---@field on_end string|function|nil A function or a method's name, for when it finishes.

---@type table<string, Spec>
local OPTION_SPECS = {
  delay = { subject = "cs.tween.to: delay", type = "number", min = 0 },
  repeats = { subject = "cs.tween.to: repeats", type = "number", min = 0, allows_infinity = true },
  yoyo = { subject = "cs.tween.to: yoyo", type = "boolean" },
  on_end = { subject = "cs.tween.to: on_end", type = "any" },
}

local NO_OPTIONS = {}

---@param name any
---@param subject string
---@return Ease
local function find_ease(name, subject)
  return eases[name] or errors.raise("%s: there is no ease %s%s", subject, errors.show(name), suggest.hint(name, eases))
end

---@api cs.tween # Moves fields smoothly to new values.
---@param system table
return function(system)
  ---Moves fields of a component to new values.
  ---@param component any
  ---@param seconds number
  ---@param values table<string, any>
  ---@param ease EaseName|Ease|nil
  ---@param options TweenOptions?
  ---@return Task
  function system.to(component, seconds, values, ease, options)
    local id, kind = owners.locate(component, "cs.tween.to")
    if world.is_block(component) then
      errors.raise("cs.tween.to: expected a component, such as block.transform, not a block%s", world.mention(id))
    end
    types.check(SECONDS, seconds, id)
    if ease ~= nil and type(ease) ~= "function" then
      find_ease(ease, "cs.tween.to")
    end
    options = options == nil and NO_OPTIONS
      or types.check_fields(OPTION_SPECS, types.check(OPTIONS, options), "cs.tween.to has no option")
    if options.on_end ~= nil then
      owners.resolve(component, id, options.on_end, "cs.tween.to: on_end")
    end
    local list = tables.sorted_keys(types.check(VALUES, values, id))
    for index, name in ipairs(list) do
      list[index] = tracks.new(component, kind, id, name, values[name])
    end

    local tween = tasks.start("tween", component, id, kind) --[[@as Tween]]
    tween.seconds, tween.ease, tween.tracks, tween.action = seconds, ease or "linear", list, options.on_end or false
    tween.yoyo, tween.is_reversed, tween.is_moving = options.yoyo or false, false, false
    tween.rounds_left = math.floor(options.repeats or (options.yoyo and 1 or 0))
    if (options.delay or 0) > 0 then
      tasks.wait(tween, options.delay, 1)
    else
      motion.begin(tween)
    end
    return tween
  end

  ---An ease's value. The progress is kept within 0 and 1.
  ---@param name EaseName
  ---@param progress number
  ---@return number
  function system.ease(name, progress)
    local ease = find_ease(name, "cs.tween.ease")
    progress = math.min(math.max(types.check(PROGRESS, progress), 0), 1)
    return progress % 1 == 0 and progress or ease(progress)
  end
end
