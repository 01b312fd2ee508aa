-- Spawns the objects of a map whose classes have definitions.
local definitions = require("core.definitions")
local details = require("systems.tilemap.details")
local errors = require("core.errors")
local kinds = require("core.kinds")
local naming = require("core.naming")
local spawn = require("core.spawn")
local tables = require("core.tables")
local world = require("core.world")

local objects = {}

local NUMBER_LISTS = tables.indices { "numbers", "pair", "rect", "vec2", "vec3" }

---A property that names another object, which may not have been spawned yet.
---@class ObjectLink
---@field kind string
---@field property string
---@field target any the other object's id
---@field block Block?

---@param kind_name string
---@param name string
---@return Spec?
local function find_spec(kind_name, name)
  local kind = kinds.by_name[kind_name]
  return kind and kind.specs[name]
end

---The kind and property that a custom property sets, if any. LDtk allows no dot in a name, so
---"Enemy_speed" counts too, if the definition has that kind and the kind that property.
---@param name string
---@param definition table
---@return string? kind
---@return string? property
local function split_name(name, definition)
  if name:find("^[%a_][%w_]*%.[%a_][%w_]*$") then
    return name:match("^(.*)%.(.*)$")
  end
  local lower = name:lower()
  for place in lower:gmatch("()_") do
    local kind, property = lower:sub(1, place - 1), lower:sub(place + 1)
    if (definition[kind] or kind == "transform") and find_spec(kind, property) then
      return kind, property
    end
  end
end

---Editors have no type for a list, so it is typed as text with commas.
---@param value any
---@param spec Spec?
---@return any
local function convert(value, spec)
  if type(value) ~= "string" or not spec or not (NUMBER_LISTS[spec.type] or spec.type == "strings") then
    return tables.deep_copy(value)
  end
  local items = {}
  for item in value:gmatch("%s*([^,]*[^,%s])") do
    items[#items + 1] = spec.type ~= "strings" and tonumber(item) or item
  end
  return items
end

---What the object's place, size and flips say, where the definition leaves room for it.
---@param object MapObject
---@param definition table
---@param draw_layer number
---@return table
local function placing_of(object, definition, draw_layer)
  local overrides = { transform = { x = object.center_x, y = object.center_y } }
  overrides.transform.rotation = object.rotation ~= 0 and object.rotation or nil
  if not object.visible then
    overrides.visible = false
  end
  local sprite = definition.sprite == true and {} or definition.sprite
  if type(sprite) == "table" and find_spec("sprite", "flip_x") then
    overrides.sprite = { flip_x = object.flip_x or nil, flip_y = object.flip_y or nil }
    overrides.sprite.layer = sprite.layer or draw_layer
  end
  local collider = definition.collider == true and {} or definition.collider
  local is_unsized = type(collider) == "table" and not (collider.width or collider.height or collider.shape)
  if is_unsized and object.width > 0 and object.height > 0 and find_spec("collider", "width") then
    overrides.collider = { width = object.width, height = object.height }
  end
  return overrides
end

---@param object MapObject
---@param definition table
---@param overrides table
---@param links ObjectLink[] gets those of this object
local function add_properties(object, definition, overrides, links)
  local function set(kind, property, value)
    local spec = find_spec(kind, property)
    overrides[kind] = overrides[kind] or {}
    if spec and spec.type == "block" then
      links[#links + 1] = { kind = kind, property = property, target = value }
    else
      overrides[kind][property] = convert(value, spec)
    end
  end
  for name, value in tables.sorted_pairs(object.properties) do
    local kind, property = split_name(name, definition)
    if kind then
      set(kind, property, value)
    elseif type(value) == "table" and definition[name] and kinds.by_name[name] then
      for member, member_value in tables.sorted_pairs(value) do
        set(name, member, member_value)
      end
    end
  end
end

---@param parent integer
---@param layer MapLayerDetails
---@param object MapObject
---@param draw_layer number
---@param links ObjectLink[]
---@return Block
local function spawn_object(parent, layer, object, draw_layer, links)
  local base, first_link = definitions.resolve(object.definition), #links + 1
  local overrides = placing_of(details.place_object(layer, object), base, draw_layer)
  add_properties(object, base, overrides, links)
  local definition = definitions.resolve(base, overrides)
  local name = object.name ~= "" and object.name or base.name
  definition.name = type(name) == "string" and not naming.find_clash(parent, name) and name or nil
  local block = spawn.block(parent, definition)
  for place = first_link, #links do
    links[place].block = block
  end
  return block
end

---@param links ObjectLink[]
---@param blocks_by_id table<any, Block>
local function join(links, blocks_by_id)
  for _, link in ipairs(links) do
    local target = blocks_by_id[link.target]
    local component = target and target.alive and link.block.alive and link.block[link.kind]
    if component then
      component[link.property] = target
    end
  end
end

---Spawns them as children of a block, in the map's order.
---@param parent integer
---@param map any its handle
---@param draw_layers number[] by the place of the layer
---@param kept table<MapObject, Block|false> those that have been spawned, and their blocks if they live
---@return table<MapObject, Block>
function objects.spawn(parent, map, draw_layers, kept)
  local blocks, blocks_by_id, links = {}, {}, {}
  for place, layer in ipairs(details.of(map).layers) do
    for _, object in ipairs(layer.objects) do
      if kept[object] ~= nil then
        blocks[object] = kept[object] or nil
        blocks_by_id[object.id] = object.id ~= 0 and blocks[object] or nil
      elseif object.definition and world.is_alive(parent) then
        local ok, result = errors.attempt(spawn_object, parent, layer, object, draw_layers[place], links)
        if not ok then
          errors.rethrow(result, ("the object %s of class '%s', in %s"):format(object.id, object.class, map))
        end
        blocks[object] = result
        blocks_by_id[object.id] = object.id ~= 0 and result or nil
      end
    end
  end
  join(links, blocks_by_id)
  return blocks
end

return objects
