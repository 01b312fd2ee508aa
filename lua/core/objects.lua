-- Tells the engine's objects from the tables that scripts make.
local color = require("core.color")
local errors = require("core.errors")
local vectors = require("core.vectors")
local world = require("core.world")

local objects = {}

---The names of the types that are plain data with a metatable, by that metatable.
---@type table<table, "color"|"vec2"|"vec3">
objects.VALUE_TYPES = {
  [color.metatable] = "color",
  [vectors.vec2.metatable] = "vec2",
  [vectors.vec3.metatable] = "vec3",
}

---@param value any
---@return boolean
function objects.is_vector(value)
  local metatable = getmetatable(value)
  return metatable == vectors.vec2.metatable or metatable == vectors.vec3.metatable
end

---Whether a table is a block, or a script's component.
---@param value table
---@return boolean
function objects.is_in_world(value)
  return world.is_block(value) or (debug.getmetatable(value) ~= nil and world.is_block(rawget(value, "block")))
end

---Whether a metatable, or a table of methods, holds any function of the engine's.
---@param functions table
---@return boolean
function objects.has_engine_code(functions)
  for _, value in next, functions do
    if type(value) == "function" and debug.getinfo(value, "S").source:find(errors.ENGINE_SOURCE, 1, true) == 1 then
      return true
    end
  end
  return false
end

return objects
