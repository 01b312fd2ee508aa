-- Puts metered functions in place of the engine's, and takes them out again. The engine has no checks of its own
-- for the profiler, which is why that costs nothing while it is off.
local cs = require("core.cs")
local destroy = require("core.destroy")
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local game = require("core.game")
local hooks = require("core.hooks")
local input = require("core.input")
local jit_watch = require("tools.profiler.jit_watch")
local kinds = require("core.kinds")
local meter = require("tools.profiler.meter")
local native = require("core.native")
local tasks = require("systems.timer.tasks")

local probes = {}

---@class Probe
---@field holder table
---@field key any
---@field original function

---By the function that stands in.
---@type table<function, Probe>
local inserted = {}

---@param holder table
---@param key any
---@param wrap fun(original: function, ...): function
---@param ... any for `wrap`
local function replace(holder, key, wrap, ...)
  local original = holder[key]
  if not inserted[original] then
    holder[key] = wrap(original, ...)
    inserted[holder[key]] = { holder = holder, key = key, original = original }
  end
end

---@param original function with at most one result
---@param row string
---@param name string
---@return function
local function as_span(original, row, name)
  local part = meter.part(row, name)
  return function(...)
    local depth, start = meter.open(part)
    local result = original(...)
    meter.close(part, depth, start)
    return result
  end
end

---@param depth integer
---@param ... any
---@return any ...
local function leave(depth, ...)
  meter.leave(depth)
  return ...
end

---@param original function
---@param part Part
---@return function
local function as_calls(original, part)
  return function(...)
    return leave(meter.enter(part), original(...))
  end
end

---@param original function
---@return function
local function as_entry_calls(original)
  return function(kind, entry, ...)
    local depth = meter.enter(meter.part(kind.name, entry))
    original(kind, entry, ...)
    meter.leave(depth)
  end
end

---What a timer calls is the work of the script that owns it.
---@param original function
---@return function
local function as_task_calls(original)
  return function(task)
    local depth = meter.enter(meter.part(task.kind.c_kind and "timer" or task.kind.name, task.type))
    original(task)
    meter.leave(depth)
  end
end

---@param original function
---@param hook Hook
---@param moment Moment
---@return function
local function as_hook(original, hook, moment)
  local path = hook.owner:gsub("^=%[cgame%] ", ""):gsub("^systems/", ""):gsub("^tools/", ""):gsub("^core/", "")
  return as_span(original, path:match("^[^/.]*"), moment == "systems" and "update" or moment)
end

---Hooks come as systems are first used, and loops as scripts are loaded again.
local function insert_latecomers()
  for moment, list in pairs(hooks.lists) do
    for index = 1, #list do
      replace(list[index], "action", as_hook, list[index], moment)
    end
  end
  for entry, list in pairs(dispatch.loops) do
    for index = 1, #list do
      replace(list[index], "run", as_span, list[index].kind.name, entry)
    end
  end
end
jit.off(insert_latecomers)

---@param original function
---@param phase integer
---@param name string
---@return function
local function as_phase(original, phase, name)
  local metered = as_span(original, "engine", name)
  return function(...)
    meter.begin_phase(phase)
    insert_latecomers()
    jit_watch.catch_up()
    return metered(...)
  end
end

---C draws maps and particles among the sprites, and counts their time itself.
---@param original function
---@param sprites Part
---@return function
local function as_end_of_world(original, sprites)
  local c_kinds = {}
  for _, kind in pairs(kinds.by_name) do
    c_kinds[#c_kinds + 1] = kind.c_kind and kind or nil
  end
  return function()
    local result = leave(meter.enter(sprites), original())
    for index = 1, #c_kinds do
      local seconds = native.drawables_take_seconds(c_kinds[index].c_kind)
      if seconds > 0 then
        meter.move(sprites, meter.part(c_kinds[index].name, "draw"), seconds)
      end
    end
    return result
  end
end

local function insert_in_drawing()
  local sprites = meter.part("sprite", "draw")
  replace(drawing, "draw_frame", as_span, "engine", "draw")
  replace(native, "screen_begin_frame", as_span, "screen", "clear")
  replace(native, "scene_begin_world", as_calls, sprites)
  replace(native, "scene_enter_block", as_calls, sprites)
  replace(native, "scene_end_world", as_end_of_world, sprites)
  replace(native, "screen_end_frame", as_span, "screen", "present")
  native.drawables_set_timed(true)
end

function probes.insert()
  replace(game.work, "step", as_phase, meter.STEP, "step")
  replace(game.work, "frame", as_phase, meter.FRAME, "frame")
  replace(input, "deliver_all", as_span, "input", "events")
  replace(destroy, "sweep", as_span, "engine", "free")
  replace(dispatch, "call", as_entry_calls)
  insert_in_drawing()
  for _, task_type in pairs(tasks.types) do
    if task_type.fire then
      replace(task_type, "fire", as_task_calls)
    end
  end
  for system_name, system in pairs(cs.game_systems) do
    for name, value in pairs(system) do
      if type(name) == "string" and type(value) == "function" then
        replace(system, name, as_calls, meter.part(system_name, name))
      end
    end
  end
end

function probes.remove()
  native.drawables_set_timed(false)
  for stand_in, probe in pairs(inserted) do
    if probe.holder[probe.key] == stand_in then
      probe.holder[probe.key] = probe.original
    end
  end
  inserted = {}
end

return probes
