-- Loads a map again. Its tilemaps keep what the game changed in them, and follow the edits to its objects.
local assets = require("core.assets")
local changes = require("systems.tilemap.changes")
local details = require("systems.tilemap.details")
local destroy = require("core.destroy")
local errors = require("core.errors")
local kinds = require("core.kinds")
local methods = require("systems.tilemap.methods")
local native = require("core.native")
local saving = require("systems.tilemap.saving")
local tables = require("core.tables")
local world = require("core.world")

local maps = {}

local SUBJECT = "a reloaded map"
local PLACE = { "x", "y", "center_x", "center_y" }

---@param kind Kind
---@param key string
---@return TilemapCall[] one for each tilemap that shows the map
local function find_users(kind, key)
  local calls = {}
  for _, block in tables.sorted_pairs(world.blocks) do
    local has_map = getmetatable(block).has[kind] and block.alive and kind.system.get_map(block)
    local call = has_map and methods.begin(kind, SUBJECT, block)
    calls[#calls + 1] = call and assets.key_of(call.map) == key and call or nil
  end
  return calls
end

---@param map MapDetails
---@return table<MapObject, MapObject> each object as it lies in the tilemap's block
local function place_objects(map)
  local placed = {}
  for _, layer in ipairs(map.layers) do
    for _, object in ipairs(layer.objects) do
      placed[object] = details.place_object(layer, object)
      placed[object].definition = object.definition
    end
  end
  return placed
end

---@param was MapObject
---@param now MapObject
---@return boolean
local function has_only_moved(was, now)
  local moved = tables.deep_copy(was)
  for _, name in ipairs(PLACE) do
    moved[name] = now[name]
  end
  return tables.are_equal(moved, now)
end

---An object that was moved moves its block. One that was edited in another way gets a new block.
---@param before TilemapCall
---@param after TilemapCall
local function follow_objects(before, after)
  local old_objects, new_objects = saving.objects_by_key(before.details), saving.objects_by_key(after.details)
  local old_places, new_places, kept = place_objects(before.details), place_objects(after.details), {}
  for key, old in tables.sorted_pairs(old_objects) do
    local new, block = new_objects[key], before.spawned[old]
    local was, now = old_places[old], new_places[new]
    block = block and block.alive and block or false
    if new and tables.are_equal(was, now) then
      kept[new] = block
    elseif new and block and has_only_moved(was, now) then
      kept[new] = block
      block.transform:teleport(now.center_x, now.center_y)
    elseif block then
      destroy.block(block[0])
    end
  end
  for object, block in pairs(kept) do
    after.spawned[object] = block or nil
  end
  if world.is_alive(after.id) then
    after.kept = kept
    methods.spawn_objects(after)
  end
end

---@param key string
function maps.renew(key)
  local kind = kinds.by_name.tilemap
  local users, changed = kind.c_kind and find_users(kind, key) or {}, {}
  for index, call in ipairs(users) do
    changed[index] = changes.read(call.slot, call.details)
  end
  errors.check(native.reloading_renew_map(key))
  details.forget(key)
  for index, before in ipairs(users) do
    changes.apply(before.slot, details.of(before.map), changed[index], function() end)
  end
  for _, before in ipairs(users) do
    local block = world.blocks[before.id]
    if block.alive and getmetatable(block).has[kind] and (kind.system.get_spawns(block) or next(before.spawned)) then
      follow_objects(before, methods.begin(kind, SUBJECT, block))
    end
  end
end

return maps
