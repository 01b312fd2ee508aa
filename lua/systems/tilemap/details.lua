-- What scripts read of a map: its layers, objects, tiles and properties. C keeps them as JSON.
local assets = require("core.assets")
local errors = require("core.errors")
local ffi = require("ffi")
local host = require("host")
local native = require("core.native")
local tables = require("core.tables")

local details = {}

---@class MapObject
---@field id integer|string
---@field name string
---@field class string
---@field shape string
---@field definition string? the name of its class's file in blocks/
---@field properties table<string, any>
---@field [string] any

---@class MapLayerDetails
---@field name string
---@field type string
---@field parent integer its group's place, or 0
---@field x number
---@field y number
---@field objects MapObject[]
---@field [string] any

---@class MapDetails
---@field layers MapLayerDetails[]
---@field tiles table<string, table> by the tile's number
---@field tilesets { name: string, first_tile: integer }[]
---@field [string] any

---@type table<any, MapDetails>
local by_map = setmetatable({}, { __mode = "k" })

---@param text string
---@return table
function details.decode(text)
  local value, message = host.json_decode(text)
  return value or errors.raise("the map's properties can't be read: %s", message)
end

---Shared: give scripts copies.
---@param map any its handle
---@return MapDetails
function details.of(map)
  by_map[map] = by_map[map] or details.decode(ffi.string(native.map_details(map)))
  return by_map[map]
end

---@param key string that of a map which has been loaded again
function details.forget(key)
  for map, known in pairs(by_map) do
    by_map[map] = assets.key_of(map) ~= key and known or nil
  end
end

---A copy of an object, in the space of the tilemap's block.
---@param layer MapLayerDetails
---@param object MapObject
---@return MapObject
function details.place_object(layer, object)
  local placed = tables.deep_copy(object)
  placed.x, placed.center_x = object.x + layer.x, object.center_x + layer.x
  placed.y, placed.center_y = object.y + layer.y, object.center_y + layer.y
  placed.layer, placed.definition = layer.name, nil
  return placed
end

---@param map MapDetails
---@param layer MapLayerDetails
---@return string path its name after its groups'
function details.path_of(map, layer)
  local group = map.layers[layer.parent]
  return group and details.path_of(map, group) .. "/" .. layer.name or layer.name
end

---@param map MapDetails
---@param layer MapLayerDetails
---@return table
function details.describe_layer(map, layer)
  local described = { path = details.path_of(map, layer), class = "" }
  for key, value in pairs(layer) do
    if key ~= "objects" and key ~= "parent" and key ~= "tile_base" then
      described[key] = tables.deep_copy(value)
    end
  end
  return described
end

---@param map MapDetails
---@return table
function details.describe_map(map)
  local described = { layers = {}, class = "" }
  for key, value in pairs(map) do
    if key ~= "layers" and key ~= "tiles" then
      described[key] = tables.deep_copy(value)
    end
  end
  for place, layer in ipairs(map.layers) do
    described.layers[place] = details.describe_layer(map, layer)
  end
  return described
end

---@param map MapDetails
---@param number integer of a tile that exists
---@return table
function details.describe_tile(map, number)
  local known = map.tiles[("%d"):format(number)] or {}
  local described = { class = known.class or "", properties = tables.deep_copy(known.properties) or {} }
  for _, tileset in ipairs(map.tilesets) do
    if tileset.first_tile <= number then
      described.tileset, described.id = tileset.name, number - tileset.first_tile
    end
  end
  return described
end

return details
