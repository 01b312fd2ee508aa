-- Where built-in systems put their regular work. Add a hook when the system is first used, so that
-- other games pay nothing for it.
local hooks = {}

---@alias Moment
---| "begin_step" before the events; gets dt
---| "systems" between the scripts' update and late_update; gets dt. C kinds run here, by their run_order
---| "end_step" before destroyed blocks are freed; gets dt
---| "end_frame" also when nothing was drawn

---@class Hook
---@field action function
---@field order number
---@field owner string a system's name, or the source of the module that added it

---@type table<Moment, Hook[]>
local lists = { begin_step = {}, systems = {}, end_step = {}, end_frame = {} }
hooks.lists = lists

---Hooks run by order, then as they were added. One added while its moment runs waits for the next.
---@param moment Moment
---@param action function
---@param order number? default 0
---@param system string? whose work it is to the profiler; by default, the calling module's
function hooks.add(moment, action, order, system)
  local hook = { action = action, order = order or 0, owner = system or debug.getinfo(2, "S").source }
  local list = { unpack(lists[moment]) }
  local place = #list + 1
  while place > 1 and list[place - 1].order > hook.order do
    place = place - 1
  end
  table.insert(list, place, hook)
  lists[moment] = list
end

---@param moment Moment
---@param dt number?
function hooks.run(moment, dt)
  local list = lists[moment]
  for index = 1, #list do
    list[index].action(dt)
  end
end

return hooks
