local assets = require("core.assets")
local errors = require("core.errors")
local native = require("core.native")
local types = require("core.types")

local PROJECT = { subject = "cs.map.get_levels: path", type = "string" }

---@param system table
return function(system)
  ---Makes a map from a table.
  ---@param description table
  ---@return any map
  function system.new(description)
    local text = require("systems.tilemap.from_table")(description)
    return assets.handle(assets.classes.map, errors.check(native.map_from_json(text), "cs.map.new"))
  end

  ---The levels of an LDtk project.
  ---@param path string
  ---@return table[]
  function system.get_levels(path)
    local text = errors.check(native.map_list_levels(types.check(PROJECT, path)), "cs.map.get_levels")
    local levels = require("systems.tilemap.details").decode(text)
    native.memory_free(text)
    local names = {}
    for _, level in ipairs(levels) do
      names[level.id] = level.name
    end
    for _, level in ipairs(levels) do
      level.map = path .. "#" .. (level.world == "" and level.name or level.id)
      local listed = type(level.neighbours) == "table" and level.neighbours or {}
      level.neighbours = {}
      for place, other in ipairs(listed) do
        level.neighbours[place] = type(other) == "table" and { name = names[other.levelIid], side = other.dir } or {}
      end
    end
    return levels
  end
end
