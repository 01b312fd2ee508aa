-- A track takes one field of a component from one value to another: a number, or the numbers of a
-- colour, vector or other table.
local errors = require("core.errors")
local ffi = require("ffi")
local kinds = require("core.kinds")
local objects = require("core.objects")
local tables = require("core.tables")
local tuples = require("core.tuples")
local types = require("core.types")
local world = require("core.world")

local tracks = {}

---@class TweenTrack
---@field name string
---@field from any a number, or a list of them
---@field to any likewise
---@field keys any[]|false where those lists' numbers go in the field's value
---@field value table|false the field's value, when it is no number
---@field min number
---@field max number
---@field is_whole boolean

local is_finite = tuples.is_finite

local LARGEST = 1.7976931348623157e308
local NO_SPEC = {}
local AXES = { "x", "y", "z" }

---@param kind Kind
---@param id integer
---@param name any
---@param format string
---@param ... any
local function reject(kind, id, name, format, ...)
  errors.raise("cs.tween.to: %s.%s %s%s", kind.name, name, format:format(...), world.mention(id))
end

---@param value any
---@return table? copy a table that the tween may change
local function copy_of(value)
  if ffi.istype(tuples.View, value) then
    local copy = {}
    for index, number in ipairs(value) do
      copy[index] = number
    end
    return copy
  elseif type(value) ~= "table" or objects.is_in_world(value) then
    return nil
  end
  return setmetatable(tables.copy(value), debug.getmetatable(value))
end

---What else a goal may call the keys of a value: `a` for a colour's 4, or 1 for a vector's x.
---@param value table
---@param spec Spec
---@return table
local function aliases_of(value, spec)
  if objects.is_vector(value) then
    return AXES
  end
  local tuple = tuples.types[objects.VALUE_TYPES[getmetatable(value)] or spec.type]
  return tuple and tuple.fields or tuples.types.color.fields
end

---@param track TweenTrack
---@param goal any
---@param spec Spec
---@return string? complaint
local function aim_at_table(track, goal, spec)
  local value = track.value --[[@as table]]
  local numbers = type(goal) == "string" and { tuples.color(goal) } or copy_of(goal)
  if not numbers or next(numbers) == nil then
    return ("can't go to %s"):format(errors.show(goal))
  elseif type(goal) == "string" and rawget(value, 3) and not rawget(value, 4) then
    value[4] = 1
  end
  local aliases = aliases_of(value, spec)
  track.keys, track.to = {}, {}
  for index, given in ipairs(tables.sorted_keys(numbers)) do
    local key = rawget(value, given) == nil and aliases[given] or given
    if not is_finite(rawget(value, key)) then
      return ("has no number at %s"):format(errors.show(given))
    elseif not is_finite(numbers[given]) then
      return ("can't go to %s at %s"):format(errors.show(numbers[given]), errors.show(given))
    end
    track.keys[index], track.to[index] = key, numbers[given]
  end
end

---@param track TweenTrack
---@param spec Spec
local function set_range(track, spec)
  -- A rectangle has no negative size, even if an ease overshoots.
  track.min = spec.type == "rect" and 0 or spec.min or -math.huge
  track.max, track.is_whole = spec.max or math.huge, spec.type == "integer"
end

---Checks a goal against the field's value now.
---@param component any
---@param kind Kind
---@param id integer
---@param name any
---@param goal any
---@return TweenTrack
function tracks.new(component, kind, id, name, goal)
  local spec = kind.specs[name] or NO_SPEC
  if spec == NO_SPEC and (type(component) ~= "table" or component[name] == nil) then
    kinds.reject_property(kind, name, id, type(component) == "table" and component or nil)
  elseif spec.is_read_only then
    reject(kind, id, name, "is read-only")
  end
  local now = component[name]
  local track = {
    name = name, from = 0, to = goal, keys = false, value = type(now) ~= "number" and copy_of(now) or false,
    min = 0, max = 0, is_whole = false,
  }
  set_range(track, spec)
  if track.value then
    local complaint = aim_at_table(track, goal, spec)
    if complaint then
      reject(kind, id, name, "%s", complaint)
    end
  elseif not is_finite(now) then
    reject(kind, id, name, "is %s, and only finite numbers, vectors and colours can be tweened", errors.show(now))
  elseif not is_finite(goal) then
    reject(kind, id, name, "can't go to %s", errors.show(goal))
  elseif spec ~= NO_SPEC then
    types.check(spec, goal, id)
  end
  return track
end

---Whether what a save holds is a track. It may raise an error instead of saying no.
---@param track any
---@param has_begun boolean
---@return boolean
function tracks.is_sound(track, has_begun)
  if type(track.name) ~= "string" then
    return false
  elseif not track.keys then
    return is_finite(track.from) and is_finite(track.to)
  end
  for index = 1, #track.keys do
    if not is_finite(rawget(track.value, track.keys[index])) or not is_finite(track.to[index])
      or has_begun and not is_finite(track.from[index]) then
      return false
    end
  end
  return type(track.keys) == "table" and #track.keys > 0
end

---Fits a saved track to its field as the game now has it. False if it can't move that any more.
---@param track TweenTrack
---@param component any
---@param kind Kind
---@return boolean
function tracks.resume(track, component, kind)
  local spec = kind.specs[track.name] or NO_SPEC
  if spec.is_read_only or (spec == NO_SPEC and not kind.roster) then
    return false
  end
  set_range(track, spec)
  local now = component[track.name]
  if not track.keys then
    return is_finite(now)
  end
  local value = copy_of(now)
  for _, key in ipairs(track.keys --[[@as table]]) do
    if not value or not is_finite(rawget(value, key)) then
      return false
    end
  end
  return kind.roster ~= nil or types.by_name[spec.type].convert(track.value, spec) ~= nil
end

---Reads where the track starts.
---@param track TweenTrack
---@param component any
---@param kind Kind
---@param id integer
function tracks.begin(track, component, kind, id)
  local now = component[track.name]
  if not track.keys then
    track.from = is_finite(now) and now or reject(kind, id, track.name, "has become %s", errors.show(now))
    return
  end
  local value = copy_of(now) or reject(kind, id, track.name, "has become %s", errors.show(now)) --[[@as table]]
  track.from = {}
  for index, key in ipairs(track.keys --[[@as table]]) do
    local number = rawget(value, key)
    track.from[index] = is_finite(number) and number or track.value[key]
  end
  track.value = value
end

---@param from number
---@param to number
---@param amount number
---@return number
local function mix(from, to, amount)
  local number = amount == 1 and to or amount == 0 and from or from + (to - from) * amount
  return (math.min(math.max(number, -LARGEST), LARGEST))
end

---@param track TweenTrack
---@param component any
---@param amount number 0 for the start, and 1 for the goal
function tracks.apply(track, component, amount)
  local keys, value = track.keys, track.value
  if keys and value then
    for index = 1, #keys do
      local key, number = keys[index], mix(track.from[index], track.to[index], amount)
      value[key] = (key == 3 or key == 4) and math.max(number, track.min) or number
    end
    component[track.name] = value
  else
    local number = math.min(math.max(mix(track.from, track.to, amount), track.min), track.max)
    component[track.name] = track.is_whole and math.floor(number + 0.5) or number
  end
end

return tracks
