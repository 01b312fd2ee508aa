-- Writes the source that turns a script's value into what C takes, for parameters and properties.
local assets = require("core.assets")
local ffi = require("ffi")
local lists = require("core.lists")
local tuples = require("core.tuples")
local types = require("core.types")
local world = require("core.world")

local marshal = {}

---@param spec Spec
---@param value any
---@param id integer?
---@return any pointer
local function to_asset(spec, value, id)
  if type(value) ~= "string" then
    return types.reject(spec, value, id)
  end
  local pointer, reason = assets.open(assets.classes[spec.type], value)
  return pointer or types.reject(spec, value, id, reason)
end

local TEMPLATES = {
  asset = "if not is_type($type_pointer, $value) then $value = to_asset($spec, $value, $id) end",
  choice = "$value = $spec.numbers[$value] or reject($spec, $value, $id)",
  block = "$value = id_of($value, $spec.subject)",
  string = [[
    if not is_c_string($value) then
      reject($spec, $value, $id, type($value) == "string" and "it can't hold a zero byte" or nil)
    end]],
  tuple = [[
    do
      local a, b, c, d = tuples.$type($value$rest)
      if not a then reject($spec, $value, $id) end
      local scratch = $spec.numbers
      scratch[0], scratch[1], scratch[2], scratch[3] = a, b, c, d
      $value = $spec.pointer
    end]],
}

---Adds source that checks a variable and leaves in it the value for C.
---A tuple becomes a pointer to numbers that last until the same spec is next used.
---@param code Code
---@param spec Spec
---@param fields { value: string, spec: string, id: string, rest: string? } source for each
function marshal.add(code, spec, fields)
  local template = TEMPLATES[spec.type]
  if assets.classes[spec.type] then
    template = TEMPLATES.asset:gsub("%$type_pointer", spec.type .. "_pointer")
    code:use { is_type = ffi.istype, to_asset = to_asset }
    code:use { [spec.type .. "_pointer"] = assets.classes[spec.type].pointer_type }
  elseif tuples.types[spec.type] then
    template = TEMPLATES.tuple:gsub("%$type", spec.type):gsub("%$rest", fields.rest or "")
    spec.numbers = spec.numbers or ffi.new("double[4]")
    spec.pointer = spec.pointer or ffi.cast("void *", spec.numbers)
    code:use { tuples = tuples }
  elseif spec.type == "choice" then
    spec.numbers = {}
    for index, choice in ipairs(spec.choices) do
      spec.numbers[choice] = index - 1
    end
  elseif spec.type == "block" then
    code:use { id_of = world.id_of }
  elseif spec.type == "string" and not spec.is_binary then
    template = TEMPLATES.string
    code:use { is_c_string = lists.is_c_string }
  else
    return types.add_check(code, spec, fields)
  end
  code:use { reject = types.reject }
  code:add(spec.optional and 'if type($value) ~= "nil" then ' .. template .. " end" or template, fields)
end

return marshal
