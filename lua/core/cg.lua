-- Builds `cg`.
local color = require("core.color")
local cs = require("core.cs")
local errors = require("core.errors")
local props = require("core.props")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")
local vectors = require("core.vectors")

local SORTED = { subject = "cg.sorted_pairs: its argument", type = "table" }

local cg = {
  version = require("core.version"),
  args = {},
  prop = props.long_form,
  vec2 = vectors.vec2.new,
  vec3 = vectors.vec3.new,
  color = color.new,
  systems = cs.systems,
}

---@param map table
---@return function
function cg.sorted_pairs(map)
  return tables.sorted_pairs(types.check(SORTED, map))
end

return setmetatable(cg, {
  __index = function(_, key)
    errors.raise("cg has no '%s'%s", key, suggest.hint(key, cg))
  end,
})
