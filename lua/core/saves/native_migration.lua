-- Runs a C kind's `migrate` on a saved component's fields. C sees simple values, and can rename
-- or remove the rest.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local tables = require("core.tables")

---@param migrate any the C function
---@param fields table
---@param from_version number
return function(migrate, fields, from_version)
  local originals = {}
  native.saved_clear()
  for name, value in tables.sorted_pairs(fields) do
    originals[#originals + 1] = value
    local is_simple = type(value) == "number" or type(value) == "boolean"
    local number = type(value) == "number" and value or value == true and 1 or 0
    local text = type(value) == "string" and value or nil
    errors.check(native.saved_put(tostring(name), #originals, is_simple, number, text))
    fields[name] = nil
  end
  errors.check(migrate(from_version), "migrate")
  for index = 0, native.saved_count() - 1 do
    local field = native.saved_field(index)
    local value = originals[field.origin]
    if field.origin == 0 and field.is_boolean then
      value = field.number ~= 0
    elseif field.origin == 0 then
      value = native.string(field.text) or field.number
    end
    fields[ffi.string(field.name)] = value
  end
end
