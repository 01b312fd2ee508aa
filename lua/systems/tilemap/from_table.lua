-- Turns the table that cs.map.new takes into Tiled's JSON, which C then reads and checks.
local errors = require("core.errors")
local host = require("host")
local native = require("core.native")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local CELL_LIMIT = 2 ^ 26

-- Each key's type, then Tiled's name for it if it goes there as it is.
local MAP = {
  tile_width = "integer tilewidth", tile_height = "integer tileheight", orientation = "string orientation",
  columns = "integer", rows = "integer", infinite = "boolean infinite", hex_side = "integer hexsidelength",
  stagger_axis = "string staggeraxis", stagger_index = "string staggerindex", properties = "table properties",
  tilesets = "table", layers = "table",
}
local TILESET = {
  name = "string name", image = "string image", source = "string source", first_tile = "integer firstgid",
  tile_width = "integer tilewidth", tile_height = "integer tileheight", margin = "integer margin",
  spacing = "integer spacing", tiles = "table",
}
local TILE = {
  class = "string class", properties = "table properties", frames = "numbers", duration = "number", shapes = "table",
}
local LAYER = {
  name = "string name", visible = "boolean visible", opacity = "number opacity", x = "number offsetx",
  y = "number offsety", parallax = "pair", color = "color", draw_layer = "number", properties = "table",
  tiles = "table", fill = "integer", objects = "table",
}
local OBJECT = {
  name = "string name", class = "string class", x = "number x", y = "number y", width = "number width",
  height = "number height", rotation = "number", tile = "integer gid", points = "numbers",
  properties = "table properties",
}

---@param given any
---@param keys table<string, string>
---@param what string
---@return table values checked
---@return table element for Tiled
local function read(given, keys, what)
  local values, element, subject = {}, {}, "cs.map.new: " .. what
  for key, value in tables.sorted_pairs(types.check({ subject = subject, type = "table" }, given)) do
    if not keys[key] then
      errors.raise("%s has no key %s%s", subject, errors.show(key), suggest.hint(key, keys))
    end
    local type_name, tiled_name = keys[key]:match("^(%S+) ?(.*)$")
    values[key] = types.check({ subject = ("%s's %s"):format(subject, key), type = type_name }, value)
    if tiled_name ~= "" then
      element[tiled_name] = values[key]
    end
  end
  return values, element
end

---@param list table?
---@param first_id integer
---@return table[]
local function convert_objects(list, first_id)
  local elements = {}
  for place, given in ipairs(list or {}) do
    local object, element = read(given, OBJECT, "an object")
    element.id, element.rotation = first_id + place - 1, math.deg(object.rotation or 0)
    element.polygon = object.points and {}
    for index = 1, object.points and #object.points or 0, 2 do
      table.insert(element.polygon, { x = object.points[index], y = object.points[index + 1] })
    end
    elements[place] = element
  end
  return elements
end

---@param given any
---@param number any
---@param first_tile integer
---@return table
local function convert_tile(given, number, first_tile)
  local tile, element = read(given, TILE, "a tile")
  element.id = types.check({ subject = "cs.map.new: a tile's number", type = "integer", min = first_tile }, number)
    - first_tile
  element.objectgroup, element.animation = { objects = convert_objects(tile.shapes, 1) }, {}
  local milliseconds = math.floor((tile.duration or 0.1) * 1000 + 0.5)
  for place, frame in ipairs(tile.frames or {}) do
    element.animation[place] = { tileid = frame - first_tile, duration = milliseconds }
  end
  return element
end

---@param element table a tileset with an image
---@return integer
local function count_tiles(element)
  local image = types.check({ subject = "cs.map.new: a tileset's image", type = "image" }, element.image)
  local spacing, margin = element.spacing or 0, element.margin or 0
  return math.floor((native.image_get_width(image) - margin + spacing) / (element.tilewidth + spacing))
    * math.floor((native.image_get_height(image) - margin + spacing) / (element.tileheight + spacing))
end

---@param list table
---@param map table
---@return table[]
local function convert_tilesets(list, map)
  ---@type table[], integer?
  local elements, next_tile = {}, 1
  for place, given in ipairs(list) do
    local tileset, element = read(given, TILESET, "a tileset")
    element.firstgid = element.firstgid or next_tile
      or errors.raise("cs.map.new: a tileset after one with a source needs a first_tile")
    element.tilewidth, element.tileheight = element.tilewidth or map.tilewidth, element.tileheight or map.tileheight
    element.name, element.tiles = element.name or element.image, {}
    for number, tile in tables.sorted_pairs(tileset.tiles or {}) do
      table.insert(element.tiles, convert_tile(tile, number, element.firstgid))
    end
    next_tile = not element.source and element.firstgid + count_tiles(element) or nil
    elements[place] = element
  end
  return elements
end

---@param layer table
---@param map table
---@return string csv
local function convert_cells(layer, map)
  local rows, fill = layer.tiles or {}, layer.fill or 0
  if #rows > map.height then
    errors.raise("cs.map.new: a layer has %d rows, and the map %d", #rows, map.height)
  end
  local lines, filler = {}, ("%d,"):format(fill)
  for place = 1, map.height do
    local row = rows[place] or {}
    local is_list, line = pcall(table.concat, row, ",")
    if not is_list or #row > map.width then
      errors.raise("cs.map.new: row %d of a layer's tiles must be a list of up to %d numbers", place, map.width)
    end
    lines[place] = line .. (#row > 0 and "," or "") .. filler:rep(map.width - #row)
  end
  return table.concat(lines)
end

---@param given any
---@param map table
---@return table
local function convert_layer(given, map)
  local layer, element = read(given, LAYER, "a layer")
  element.properties = { draw_layer = layer.draw_layer }
  for key, value in pairs(layer.properties or {}) do
    element.properties[key] = value
  end
  element.parallaxx, element.parallaxy = unpack(layer.parallax or {})
  if layer.color then
    local hex = layer.color:to_hex() .. "ff"
    element.tintcolor = "#" .. hex:sub(8, 9) .. hex:sub(2, 7)
  end
  if layer.objects then
    element.type, element.objects = "objectgroup", convert_objects(layer.objects, map.nextobjectid)
    map.nextobjectid = map.nextobjectid + #element.objects
  else
    element.type, element.width, element.height = "tilelayer", map.width, map.height
    element.data = convert_cells(layer, map)
  end
  return element
end

---@param layers table
---@return integer columns
---@return integer rows
local function measure(layers)
  local columns, rows = 0, 0
  for _, layer in ipairs(layers) do
    for place, row in ipairs(type(layer) == "table" and type(layer.tiles) == "table" and layer.tiles or {}) do
      columns, rows = math.max(columns, type(row) == "table" and #row or 0), math.max(rows, place)
    end
  end
  return columns, rows
end

---@param given any
---@return string json
return function(given)
  local values, map = read(given, MAP, "the map")
  local layers = values.layers or {}
  local columns, rows = measure(layers)
  map.width, map.height = values.columns or columns, values.rows or rows
  if map.width < 0 or map.height < 0 or math.max(map.width, 1) * map.height * #layers > CELL_LIMIT then
    errors.raise("cs.map.new: %d layers of %.14g x %.14g are not from 0 to %d cells", #layers, map.width, map.height,
      CELL_LIMIT)
  end
  map.tilewidth = types.check({ subject = "cs.map.new: tile_width", type = "integer", min = 1 }, values.tile_width)
  map.tileheight, map.orientation = map.tileheight or map.tilewidth, map.orientation or "orthogonal"
  map.tilesets, map.layers, map.nextobjectid = convert_tilesets(values.tilesets or {}, map), {}, 1
  for place, layer in ipairs(layers) do
    map.layers[place] = convert_layer(layer, map)
  end
  local text, message = host.json_encode(map)
  return text or errors.raise("cs.map.new: %s", message)
end
