-- The tilemap's methods that take or give tables.
local assets = require("core.assets")
local changes = require("systems.tilemap.changes")
local details = require("systems.tilemap.details")
local errors = require("core.errors")
local native = require("core.native")
local objects = require("systems.tilemap.objects")
local tables = require("core.tables")
local types = require("core.types")
local world = require("core.world")

---Each but `begin` takes a call in place of the block.
---@api Tilemap in methods
local methods = {}

---@class TilemapCall
---@field kind Kind
---@field subject string
---@field slot integer
---@field id integer
---@field map any its handle
---@field details MapDetails
---@field spawned table<MapObject, Block>
---@field kept table<MapObject, Block|false>? what `spawn_objects` is to leave as it is

---Holding a block's map keeps its details decoded.
---@type table<Block, { map: any, spawned: table<MapObject, Block> }>
local states = setmetatable({}, { __mode = "k" })

local SETTINGS_BY_NAME = {}
for _, spec in ipairs(changes.SETTINGS) do
  SETTINGS_BY_NAME[spec.name] = spec
end

---@param call TilemapCall
---@param name any
---@return integer[] places of the layers of that name, from 1; at least one
local function find_layers(call, name)
  types.check({ subject = call.subject .. ": layer", type = "string" }, name, call.id)
  local places = {}
  repeat
    local index = native.tilemap_find_layer(call.slot, name, places[#places] or 0)
    places[#places + 1] = index >= 0 and index + 1 or nil
  until index < 0
  if not places[1] then
    errors.raise("%s: %s%s", call.subject, native.last_error(), world.mention(call.id))
  end
  return places
end

---The objects of a layer, of a group or of the map. Each is a new table.
---@param call TilemapCall
---@param layer string? a layer or a group; nil for all
---@return table[]
function methods.get_objects(call, layer)
  local is_chosen = layer == nil and { [0] = true } or tables.indices(find_layers(call, layer))
  local list, spawned = {}, call.spawned
  for place, other in ipairs(call.details.layers) do
    is_chosen[place] = is_chosen[place] or is_chosen[other.parent]
    for _, object in ipairs(is_chosen[place] and other.objects or {}) do
      local placed = details.place_object(other, object)
      placed.block = spawned[object] and spawned[object].alive and spawned[object] or nil
      list[#list + 1] = placed
    end
  end
  return list
end

---The map's sizes, properties, tilesets and layers.
---@param call TilemapCall
---@return table
function methods.get_info(call)
  return details.describe_map(call.details)
end

---A layer's properties and settings.
---@param call TilemapCall
---@param layer string
---@return table
function methods.get_layer_info(call, layer)
  local place = find_layers(call, layer)[1]
  local described = details.describe_layer(call.details, call.details.layers[place])
  local settings = native.tilemap_settings(call.slot, place - 1)
  for _, spec in ipairs(changes.SETTINGS) do
    local value = settings[spec.member]
    if value == value then
      described[spec.name] = value
    end
  end
  return described
end

---Sets `visible`, `opacity` or `draw_layer` in every layer or group of that name.
---@param call TilemapCall
---@param layer string
---@param values table
function methods.change_layer(call, layer, values)
  local places = find_layers(call, layer)
  types.check({ subject = call.subject .. ": values", type = "table" }, values)
  types.check_fields(SETTINGS_BY_NAME, values, call.subject .. ": a layer has no setting")
  for _, place in ipairs(places) do
    changes.apply_settings(call.slot, place - 1, values)
  end
end

---The `tileset`, `id`, `class` and `properties` of a cell's tile; nil if it is empty.
---@param call TilemapCall
---@param layer string
---@param column integer
---@param row integer
---@return table?
function methods.get_tile_info(call, layer, column, row)
  local number = call.kind.system.get_tile(world.blocks[call.id], layer, column, row)
  if number == 0 then
    return nil
  end
  local described = call.details.layers[find_layers(call, layer)[1]]
  return details.describe_tile(call.details, number + (described.tile_base or 0))
end

---How its cells and layers differ from the map's, as plain data.
---@param call TilemapCall
---@return table[]
function methods.get_changes(call)
  return changes.read(call.slot, call.details)
end

---Takes back what `get_changes` gave.
---@param call TilemapCall
---@param list table[]
function methods.set_changes(call, list)
  changes.write(call.slot, call.details, list)
end

---Spawns the objects whose classes have definitions, as `spawns` does at the start.
---@param call TilemapCall
function methods.spawn_objects(call)
  -- Read first, since an object's `init` may change or remove the tilemap.
  local draw_layers = { [0] = call.kind.system.get_layer(world.blocks[call.id]) }
  for place, layer in ipairs(call.details.layers) do
    local own = native.tilemap_settings(call.slot, place - 1).draw_layer
    draw_layers[place] = own == own and own or draw_layers[layer.parent]
  end
  local state = states[world.blocks[call.id]]
  state.spawned = objects.spawn(call.id, call.map, draw_layers, call.kept or {})
end

---@api none
---@param kind Kind
---@param subject string
---@param block Block
---@return TilemapCall
function methods.begin(kind, subject, block)
  local slot, id = kind.locate(block, subject)
  local map = assets.handle(assets.classes.map, errors.check(native.tilemap_shown(slot), subject))
  if not states[block] or states[block].map ~= map then
    states[block] = { map = map, spawned = {} }
  end
  return {
    kind = kind, subject = subject, slot = slot, id = id, map = map, details = details.of(map),
    spawned = states[block].spawned,
  }
end

return methods
