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

---@api cg in cg # Values and helpers that belong to no system.
local cg = {
  ---@api cg.version string # cgame's version.
  version = require("core.version"),
  ---@api cg.args string[] # The command-line arguments after `--`.
  args = {},
  prop = props.long_form,
  vec2 = vectors.vec2.new,
  vec3 = vectors.vec3.new,
  color = color.new,
  ---@api cg.systems Systems # The same table as `cs`.
  systems = cs.systems,
}

---`pairs` in a fixed order: numbers, strings, booleans. Lua's own differs from run to run.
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
