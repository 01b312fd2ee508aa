-- Every C function marked API or ENGINE, by its C name, unchecked.
local api = require("generated.api")
local ffi = require("ffi")
local host = require("host")

ffi.cdef(api.types)

---@type table<string, any>
local native = {}

native.addresses = ffi.cast("void **", host.api_addresses)

for _, declaration in ipairs(api.functions) do
  native[declaration.name] = ffi.cast(declaration.pointer_type, native.addresses[declaration.address])
end

---The message of the C call that just failed.
---@return string
function native.last_error()
  return ffi.string(native.error_message())
end

---@param pointer any a C string, or NULL
---@return string?
function native.string(pointer)
  return pointer ~= nil and ffi.string(pointer) or nil
end

---Copies bytes that C has allocated, and frees them.
---@param pointer any
---@param size any
---@return string
function native.take_bytes(pointer, size)
  -- The collector frees them if there is no memory for the copy.
  local bytes = ffi.string(ffi.gc(pointer, native.memory_free), size)
  native.memory_free(ffi.gc(pointer, nil))
  return bytes
end

---@param bytes string
---@return integer crc32
function native.checksum(bytes)
  return native.archive_checksum(bytes, #bytes)
end

return native
