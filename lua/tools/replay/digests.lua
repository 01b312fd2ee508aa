-- Sums up the game's state after a step: a number for each kind, each of the game's systems, and a few more.
-- A subject too large for one step is gone through in laps, which are the same in a recording and its replay.
local clear = require("table.clear")
local cs = require("core.cs")
local host = require("host")
local kinds = require("core.kinds")
local native = require("core.native")
local objects = require("core.objects")
local random_streams = require("core.random_streams")
local state = require("core.state")

local digests = {}

---For each subject in a step.
local LUA_VALUES, C_COMPONENTS = 20000, 16384

local DIGEST_RANGE = 2 ^ 16
local ONLY_FIRST = { 1 }

---@class Lap
---@field place integer the next component
---@field debt number values taken beyond the steps' shares
---@field began_at integer a step
---@field last_began_at integer

---@type table<string, Lap>
local laps = setmetatable({}, {
  __index = function(laps, name)
    laps[name] = { place = 1, debt = 0, began_at = state.step_count, last_began_at = state.step_count }
    return laps[name]
  end,
})

local scratch = {}

---Blocks, components and handles count by their block alone, and what a weak table holds depends on the collector.
local is_opaque = setmetatable({}, {
  __mode = "k",
  __index = function(known, metatable)
    local methods = rawget(metatable, "__index")
    known[metatable] = rawget(metatable, "__mode") ~= nil or objects.has_engine_code(metatable)
      or (type(methods) == "table" and objects.has_engine_code(methods))
    return known[metatable]
  end,
})
for metatable in pairs(objects.VALUE_TYPES) do
  is_opaque[metatable] = false
end

---@param name string
---@param count integer
---@param is_whole boolean
---@return Lap
local function lap_of(name, count, is_whole)
  local lap = laps[name]
  if is_whole or (lap.place > count and lap.debt <= 0) then
    lap.place, lap.debt, lap.last_began_at, lap.began_at = 1, 0, lap.began_at, state.step_count
  end
  return lap
end

---@param name string
---@param values table<integer, table>
---@param ids integer[]
---@param count integer
---@param is_whole boolean
---@return integer? digest nil while a large table is being paid for
local function of_tables(name, values, ids, count, is_whole)
  local lap = lap_of(name, count, is_whole)
  if lap.debt > 0 then
    lap.debt = lap.debt - LUA_VALUES
    return nil
  end
  local digest, place, cost = host.digest_tables(values, ids, lap.place, count, is_whole and math.huge or LUA_VALUES,
    is_opaque, scratch)
  clear(scratch)
  lap.place, lap.debt = place, cost - 2 * LUA_VALUES
  return digest + count
end

---@param name string
---@param c_kind any
---@param is_whole boolean
---@return integer first
---@return integer count
local function take_slots(name, c_kind, is_whole)
  local last = native.component_pool(c_kind)["end"] - 1
  local lap, count = lap_of(name, last, is_whole), is_whole and math.max(last, 0) or C_COMPONENTS
  lap.place = lap.place + count
  return lap.place - count, count
end

---@param name string
---@param kind Kind
---@param is_whole boolean
---@return integer?
local function of_kind(name, kind, is_whole)
  if kind.c_kind then
    return native.digest_components(kind.c_kind, take_slots(name, kind.c_kind, is_whole))
  end
  return of_tables(name, kind.instances, kind.roster.ids, kind.roster.count, is_whole)
end

---Each subject's latest digest. One that has nothing to sum up has 0, or none.
---@type table<string, integer>
digests.latest = {}

---@param name string
---@param digest integer?
local function set(name, digest)
  digests.latest[name] = digest and digest % DIGEST_RANGE or digests.latest[name]
end

---@type any
local transforms

---@param is_whole boolean takes everything, however long that takes
function digests.update(is_whole)
  for name, kind in pairs(kinds.by_name) do
    transforms = kind.is_on_every_block and kind.c_kind or transforms
    set(name, of_kind(name, kind, is_whole))
  end
  for name, system in pairs(cs.game_systems) do
    set("cs." .. name, of_tables("cs." .. name, { system }, ONLY_FIRST, 1, is_whole))
  end
  set("the tree of blocks", native.digest_blocks(take_slots("the tree of blocks", transforms, is_whole)))
  set("math.random", native.checksum(random_streams.state()))
  set("cs.timing", native.checksum(("%s %.17g %.17g"):format(state.is_paused, state.time_scale, state.conf.rate)))
  set("cs.game.quit", state.exit_status and state.exit_status + 1 or 0)
end

---The last step after which all of a subject was still to be checked.
---@param name string
---@return integer
function digests.last_sure_step(name)
  local lap = rawget(laps, name)
  return lap and lap.last_began_at or state.step_count - 1
end

return digests
