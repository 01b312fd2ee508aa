-- Images, fonts and the like, as scripts hold them: a typed pointer that counts as one user.
local api = require("generated.api")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local suggest = require("core.suggest")

local assets = {}

-- The public interface takes these from C's declarations.
---@alias Clip any
---@alias Font any
---@alias Image any
---@alias Map any
---@alias Mesh any
---@alias Pixels any
---@alias Shader any
---@alias Sheet any
---@alias Voice any

---@class AssetClass
---@field name string
---@field c_type string
---@field pointer_type ffi.ctype*
---@field native_type any
---@field methods table<string, function> filled in by the bindings

---By the name that scripts know, and by the C pointer type's.
---@type table<string, AssetClass>
assets.classes = {}

local AssetPointer = ffi.typeof("Asset *")

---One handle for each asset, so that == and table keys work.
local handles = setmetatable({}, { __mode = "v" })

---@param handle any
local function release(handle)
  native.asset_release(ffi.cast(AssetPointer, handle))
end

---The script's handle for a C pointer.
---@param class AssetClass
---@param pointer any
---@return any
function assets.handle(class, pointer)
  local asset = ffi.cast(AssetPointer, pointer)
  local id = native.asset_id(asset)
  local handle = handles[id]
  if not handle then
    native.asset_retain(asset)
    handle = ffi.gc(ffi.cast(class.pointer_type, pointer), release)
    handles[id] = handle
    -- The collector can't see native memory, so it is told to work as if Lua had allocated it.
    collectgarbage("step", native.asset_bytes(asset) / 1024)
    -- A script may make and drop many before any frame ends.
    native.asset_collect()
  end
  return handle
end

---@param value any
---@return AssetClass?
function assets.class_of(value)
  for _, class in pairs(type(value) == "cdata" and assets.classes or {}) do
    if ffi.istype(class.pointer_type, value) then
      return class
    end
  end
end

---@param handle any
---@return string? key its path, or what else it is cached by
function assets.key_of(handle)
  return native.string(native.asset_key(ffi.cast(AssetPointer, handle)))
end

---A pointer that lasts until the frame ends, or nil and why not.
---@param class AssetClass
---@param path string
---@return any
---@return string?
function assets.open(class, path)
  if path:find("\0", 1, true) then
    return nil, "a path can't hold a zero byte"
  end
  local asset = native.asset_open(class.native_type, path)
  if asset == nil then
    return nil, native.last_error()
  end
  return (ffi.cast(class.pointer_type, asset))
end

---A method `get_x` also gives the field `x`, and `set_x` lets it be written.
---@param class AssetClass
---@return table
local function metatable_for(class)
  local methods = class.methods

  ---@param key any
  ---@param complaint string
  local function reject(key, complaint)
    if methods["get_" .. tostring(key)] then
      errors.raise("%s.%s: it is read-only", class.name, key)
    end
    local fields = {}
    for name in pairs(methods) do
      fields[name:match("^get_(.*)") or name] = true
    end
    local hint = suggest.hint(key, fields, methods)
    errors.raise("%s has no %s %s%s", class.name, complaint, errors.show(key), hint)
  end

  local getters = setmetatable({}, {
    __index = function(getters, key)
      getters[key] = methods["get_" .. tostring(key)] or reject(key, "field or method")
      return getters[key]
    end,
  })
  return {
    __index = function(handle, key)
      return methods[key] or (getters[key](handle))
    end,
    __newindex = function(handle, key, value)
      local setter = methods["set_" .. tostring(key)] or reject(key, "writable field")
      setter(handle, value)
    end,
    __tostring = function(handle)
      local key = assets.key_of(handle)
      return key and ("%s '%s'"):format(class.name, key) or class.name
    end,
  }
end

for _, declaration in ipairs(api.assets) do
  local class = {
    name = declaration.name,
    c_type = declaration.c_type,
    pointer_type = ffi.typeof(declaration.c_type .. " *"),
    native_type = ffi.cast("AssetType *", native.addresses[declaration.address]),
    methods = {},
  }
  ffi.metatype(declaration.c_type, metatable_for(class))
  assets.classes[class.name] = class
  assets.classes[class.c_type .. " *"] = class
end

return assets
