-- What a tilemap adds to a save: its changed cells and layers, and which block came of which object.
local changes = require("systems.tilemap.changes")
local codecs = require("core.saves.codecs")
local errors = require("core.errors")
local methods = require("systems.tilemap.methods")
local world = require("core.world")

local saving = {}

---Old maps do not number their objects, which then go by their place.
---@param map MapDetails
---@return table<any, MapObject>
function saving.objects_by_key(map)
  local objects, count = {}, 0
  for _, layer in ipairs(map.layers) do
    for _, object in ipairs(layer.objects) do
      count = count + 1
      objects[object.id ~= 0 and tostring(object.id) or "#" .. count] = object
    end
  end
  return objects
end

---@param kind Kind
---@param id integer
---@return TilemapCall?
local function begin(kind, id)
  local block = world.blocks[id]
  return kind.system.get_map(block) and methods.begin(kind, "a saved tilemap", block)
end

---@param kind Kind
---@param id integer
---@param fields any[]
function saving.capture(kind, id, fields)
  local call = begin(kind, id)
  if not call then
    return
  end
  local changed, blocks = changes.read(call.slot, call.details), {}
  for key, object in pairs(next(call.spawned) and saving.objects_by_key(call.details) or {}) do
    local block = call.spawned[object]
    blocks[key] = block and block.alive and block or nil
  end
  if next(changed) then
    fields[#fields + 1], fields[#fields + 2] = "$changes", changed
  end
  if next(blocks) then
    fields[#fields + 1], fields[#fields + 2] = "$objects", blocks
  end
end

---An update of the game may have changed the map's file, which must not cost the player the save.
---@param kind Kind
---@param id integer
---@param fields table
function saving.restore(kind, id, fields)
  local call = (fields["$changes"] or fields["$objects"]) and begin(kind, id)
  if not call then
    return
  end
  local skipped, first_reason = 0, nil
  changes.apply(call.slot, call.details, fields["$changes"] or {}, function(reason)
    skipped, first_reason = skipped + 1, first_reason or reason
  end)
  if skipped > 0 then
    errors.warn("%s no longer fits %d of the save's changes to it, which are skipped: %s", call.map, skipped,
      first_reason)
  end
  local objects = saving.objects_by_key(call.details)
  for key, block in pairs(codecs.expect_table(fields["$objects"] or {}, "a tilemap's objects")) do
    if objects[key] and world.is_block(block) then
      call.spawned[objects[key]] = block
    end
  end
end

return saving
