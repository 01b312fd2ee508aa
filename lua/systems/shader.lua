local assets = require("core.assets")
local clear = require("table.clear")
local errors = require("core.errors")
local ffi = require("ffi")
local lists = require("core.lists")
local native = require("core.native")
local objects = require("core.objects")
local suggest = require("core.suggest")
local tuples = require("core.tuples")
local types = require("core.types")

local SHADER = { subject = "cs.shader.send: shader", type = "shader" }
local NAME = { subject = "cs.shader.send: name", type = "string" }
local IMAGE = { subject = "cs.shader.send: value", type = "image" }

---A list of matrices is the deepest that makes sense.
local DEEPEST = 3

local flatten

---@param numbers number[]
---@param depth integer
---@param ... any
local function flatten_all(numbers, depth, ...)
  for index = 1, select("#", ...) do
    flatten(numbers, depth, (select(index, ...)))
  end
end

---@param numbers number[]
---@param depth integer
---@param value any
function flatten(numbers, depth, value)
  if tuples.is_finite(value) or type(value) == "boolean" then
    numbers[#numbers + 1] = value == true and 1 or value or 0
  elseif type(value) == "string" and tuples.color(value) then
    flatten_all(numbers, depth, tuples.color(value))
  elseif objects.is_vector(value) then
    flatten_all(numbers, depth, value:unpack())
  elseif depth <= DEEPEST and (type(value) == "table" or ffi.istype(tuples.View, value)) then
    for _, item in ipairs(value) do
      flatten(numbers, depth + 1, item)
    end
  else
    errors.raise("cs.shader.send: a uniform can't be set to %s", errors.show(value))
  end
end

---@param shader any
---@param name string
local function reject(shader, name)
  local message, names = native.last_error(), {}
  for index = 0, math.huge do
    local other = native.string(native.effect_uniform_name(shader, index))
    if not other then
      break
    end
    names[other] = true
  end
  errors.raise("cs.shader.send: %s%s", message, names[name] and "" or suggest.hint(name, names))
end

---@param value any
---@return boolean
local function is_path(value)
  return type(value) == "string" and not tuples.color(value)
end

local one_number = ffi.new("double[1]")
local flattened = {}

---@param system table
return function(system)
  ---Sets a uniform: to an image, or to numbers, booleans, vectors, colours and lists of them.
  ---@param shader Shader|string
  ---@param name string
  ---@param value any
  ---@param ... any an array's further elements
  function system.send(shader, name, value, ...)
    shader, name = types.check(SHADER, shader), types.check(NAME, name)
    local sent
    if tuples.is_finite(value) and select("#", ...) == 0 then
      one_number[0] = value
      sent = native.effect_send_numbers(shader, name, one_number, 1)
    elseif ffi.istype(assets.classes.image.pointer_type, value) or is_path(value) then
      sent = native.effect_send_image(shader, name, types.check(IMAGE, value))
    else
      clear(flattened)
      flatten_all(flattened, 1, value, ...)
      sent = native.effect_send_numbers(shader, name, lists.to_scratch(flattened, false))
    end
    if not sent then
      reject(shader, name)
    end
  end

  assets.classes.shader.methods.send = system.send
end
