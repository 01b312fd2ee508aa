-- How each type of C property is kept, as source that reads and writes it for lua/core/native_accessors.lua.
-- `numbers`, `integers` and `bytes` point at the kind's records; `value` has been through marshal.
local assets = require("core.assets")
local errors = require("core.errors")
local ffi = require("ffi")
local lists = require("core.lists")
local native = require("core.native")
local tuple_view = require("core.tuple_view")
local tuples = require("core.tuples")
local world = require("core.world")

local storage = {}

---@class Storage
---@field read string
---@field write string
---@field before string? source to run before the value is converted
---@field may_be_nil boolean? whatever its initial value

local FIELD = "bytes + slot * $size + $offset"
local RECORD = "bytes + slot * $size"

---@param place string
---@return Storage
local function plain(place)
  return { read = place, write = place .. " = value" }
end

local BYTE = "bytes[slot * $size + $offset]"

---@type table<string, Storage>
local BY_TYPE = {
  number = plain("numbers[slot * $number_stride + $number_index]"),
  integer = plain("integers[slot * $integer_stride + $integer_index]"),
  boolean = { read = BYTE .. " ~= 0", write = BYTE .. " = value" },
  choice = { read = "$spec.choices[" .. BYTE .. " + 1]", write = BYTE .. " = value" },
  string = {
    read = "storage.read_string(native.property_get_list($spec.c_property, " .. RECORD .. "))",
    write = "storage.write_list(c_kind, slot, $spec, value and { value })",
  },
  block = {
    read = "blocks[native.block_ref_target(cast(ref_pointer, " .. FIELD .. "))]",
    write = "native.block_ref_set(cast(ref_pointer, " .. FIELD .. "), value or 0)",
    may_be_nil = true,
  },
}

local TUPLE = {
  read = "new_view($spec.view, native.component_block(c_kind, slot), native.property_get_tuple($spec.c_property, "
    .. RECORD .. "))",
  write = "succeed(native.component_set_tuple(c_kind, slot, $spec.c_property, value))",
}

local LIST = {
  read = "read_list($spec.type, native.property_get_list($spec.c_property, " .. RECORD .. "))",
  write = "storage.write_list(c_kind, slot, $spec, value)",
  may_be_nil = true,
}

local ASSET = {
  read = "storage.read_asset($spec, " .. RECORD .. ")",
  before = 'local is_path = type(value) == "string"',
  write = "native.property_set_asset($spec.c_property, " .. RECORD .. ", cast(asset_pointer, value), is_path)",
  may_be_nil = true,
}

---What that source refers to.
storage.NAMES = {
  storage = storage, native = native, blocks = world.blocks, cast = ffi.cast, succeed = errors.check,
  new_view = tuple_view.new, read_list = lists.read,
  asset_pointer = ffi.typeof("Asset *"), ref_pointer = ffi.typeof("BlockRef *"),
}

---While a recording is made or played, what is read from outside the steps passes through this.
---@type (fun(subject: string, value: any): any)?
storage.outside = nil

---@param type_name string
---@param is_outside boolean?
---@return Storage
function storage.of(type_name, is_outside)
  local found = BY_TYPE[type_name] or tuples.types[type_name] and TUPLE or lists.types[type_name] and LIST or ASSET
  if is_outside and storage.outside then
    return setmetatable({ read = "storage.outside($spec.subject, " .. found.read .. ")" }, { __index = found })
  end
  return found
end

---Gives back a path if a path was written, and a handle if a handle was.
---@param spec Spec
---@param record any
---@return any
function storage.read_asset(spec, record)
  local asset = native.property_get_asset(spec.c_property, record)
  if asset == nil then
    return nil
  elseif native.property_is_path(spec.c_property, record) then
    return (ffi.string(native.asset_key(asset)))
  end
  return assets.handle(assets.classes[spec.type], asset)
end

---@param list any a C List, or NULL
---@return string?
function storage.read_string(list)
  return list ~= nil and ffi.string(ffi.cast("const char *", list.numbers)) or nil
end

---@param c_kind any
---@param slot integer
---@param spec Spec
---@param items any[]?
function storage.write_list(c_kind, slot, spec, items)
  local bytes = items and (lists.types[spec.type] or lists.types.strings).pack(items)
  errors.check(native.component_set_list(c_kind, slot, spec.c_property, items and #items or 0, bytes, #(bytes or "")))
end

return storage
