-- The engine's own objects in a save: vectors, colours, assets, blocks and components.
local assets = require("core.assets")
local color = require("core.color")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local ffi = require("ffi")
local host = require("host")
local kinds = require("core.kinds")
local lists = require("core.lists")
local native = require("core.native")
local shapes = require("core.shapes")
local tuples = require("core.tuples")
local types = require("core.types")
local vectors = require("core.vectors")
local world = require("core.world")

local codecs = {}

local DESTROYED = "destroyed"
local JSON_NULL = host.json_decode("null")

---Raises the error for a file whose structure is wrong.
---@generic T
---@param value T
---@param what string
---@return T
function codecs.expect(value, what)
  return value or errors.raise("expected %s", what)
end

---@param value any
---@param what string
---@return table
function codecs.expect_table(value, what)
  return codecs.expect(type(value) == "table" and value, what)
end

---@param payload any
---@param count integer
---@return number[]
local function expect_numbers(payload, count)
  for index = 1, count do
    codecs.expect(type(payload) == "table" and type(payload[index]) == "number", ("%d numbers"):format(count))
  end
  return payload
end

for name, size in pairs { vec2 = 2, vec3 = 3 } do
  local class = vectors[name]
  extensions.add_codec {
    tag = name,
    has_identity = true,
    encode = function(value)
      return getmetatable(value) == class.metatable and { value:unpack() } or nil
    end,
    decode = function(payload)
      return class.new(unpack(expect_numbers(payload, size)))
    end,
  }
end

extensions.add_codec {
  tag = "color",
  has_identity = true,
  encode = function(value)
    return getmetatable(value) == color.metatable and { value:unpack() } or nil
  end,
  decode = function(payload)
    return setmetatable(expect_numbers(payload, 4), color.metatable)
  end,
}

---Whether a C property's value is exactly its default: a simple value or a tuple.
---@param value any
---@param default any
---@return boolean
function codecs.is_default(value, default)
  if type(default) ~= "table" or (type(value) ~= "table" and type(value) ~= "cdata") then
    return rawequal(value, default) and (value ~= 0 or 1 / value == 1 / default)
  end
  return value[1] == default[1] and value[2] == default[2] and value[3] == default[3] and value[4] == default[4]
end

---What a C component's tuple or list reads as, as a plain list; other values as they are.
---@param value any
---@return any
function codecs.thaw(value)
  if not ffi.istype(tuples.View, value) and not lists.is_frozen(value) then
    return value
  end
  local items = {}
  for index, item in ipairs(value) do
    items[index] = item
  end
  return items
end

extensions.add_codec {
  tag = "list",
  encode = function(value)
    local items = codecs.thaw(value)
    return not rawequal(items, value) and items or nil
  end,
  decode = function(payload)
    return payload
  end,
}

extensions.add_codec {
  tag = "null",
  encode = function(value)
    return rawequal(value, JSON_NULL) or nil
  end,
  decode = function()
    return JSON_NULL
  end,
}

local region = ffi.new("int[4]")

extensions.add_codec {
  tag = "asset",
  encode = function(value)
    local class = assets.class_of(value)
    if not class then
      return nil
    end
    local path = assets.key_of(value)
    if path then
      return { class.name, path }
    end
    path = class == assets.classes.image and native.string(native.image_find_region(value, region)) or nil
    if path then
      return { class.name, path, region[0], region[1], region[2], region[3] }
    end
    return nil, ("this %s did not come from a file"):format(class.name)
  end,
  decode = function(payload)
    ---@type any
    local class = codecs.expect(type(payload) == "table" and assets.classes[payload[1]], "a type of asset")
    local asset = types.check({ subject = "a saved " .. class.name, type = class.name }, payload[2])
    return payload[3] and asset:region(unpack(payload, 3, 6)) or asset
  end,
}

---@param block Block
---@param capture Capture
---@return any
---@return string?
local function encode_block(block, capture)
  local id = block[0]
  if world.blocks[id] ~= block or not world.is_alive(id) then
    return DESTROYED
  elseif capture.is_inside[id] then
    return capture.number_of(id)
  end
  local names = {}
  while id ~= world.ROOT do
    if not world.names[id] then
      return nil, ("the block %s is outside what is saved, and has no path of names"):format(world.path(block[0]))
    end
    table.insert(names, 1, world.names[id])
    id = native.block_parent(id)
  end
  return names
end

---@param payload any
---@param restoration Restoration
---@return Block
local function decode_block(payload, restoration)
  if type(payload) == "number" then
    return codecs.expect(restoration.blocks[payload], ("a block whose $id is %s"):format(payload))
  elseif payload == DESTROYED then
    return shapes.new_destroyed_block()
  end
  local block = world.blocks[world.ROOT]
  for _, name in ipairs(codecs.expect_table(payload, "a block's $id or path")) do
    codecs.expect(type(name) == "string", "a block's path to be a list of names")
    block = block and block:child(name)
  end
  if not block then
    errors.warn("the save refers to the block /%s, which is not there; it counts as destroyed",
      table.concat(payload, "/"))
  end
  return block or shapes.new_destroyed_block()
end

extensions.add_codec {
  tag = "block",
  decode = decode_block,
  encode = function(value, capture)
    if world.is_block(value) then
      return encode_block(value, capture)
    end
  end,
}

extensions.add_codec {
  tag = "component",
  encode = function(value, capture)
    local kind = kinds.of(value)
    if not kind then
      return nil
    end
    local block = kind.block_of(value)
    if not block or not rawequal(kind.instances[block[0]], value) then
      return { DESTROYED, kind.name }
    end
    local payload, reason = encode_block(block, capture)
    return payload and { payload, kind.name }, reason
  end,
  decode = function(payload, restoration)
    local block = decode_block(codecs.expect_table(payload, "a component")[1], restoration)
    local kind = kinds.by_name[payload[2]]
    if block[0] == world.ROOT and restoration.root_proxies and restoration.root_proxies[kind] then
      return restoration.root_proxies[kind]
    elseif block.alive and getmetatable(block).has[kind] then
      return kind.get(block[0])
    end
    -- All that a script can still ask of a component that is gone is whether its block is alive.
    return { block = shapes.new_destroyed_block() }
  end,
}

return codecs
