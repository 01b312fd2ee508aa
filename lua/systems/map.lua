local assets = require("core.assets")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local native = require("core.native")
local types = require("core.types")

local PROJECT = { subject = "cs.map.get_levels: path", type = "string" }
local SOURCE = { subject = "a saved map", type = "string" }

---@param text string Tiled's JSON
---@param subject string
---@return any map
local function from_json(text, subject)
  return assets.handle(assets.classes.map, errors.check(native.map_from_json(text), subject))
end

-- A map that was made from a table has no path to be saved by.
extensions.add_codec {
  tag = "map",
  has_identity = true,
  encode = function(value)
    return assets.class_of(value) == assets.classes.map and native.string(native.map_source(value)) or nil
  end,
  decode = function(payload)
    return from_json(types.check(SOURCE, payload), SOURCE.subject)
  end,
}

---@param system table
return function(system)
  ---Makes a map from a table.
  ---@param description table
  ---@return Map
  function system.new(description)
    return from_json(require("systems.tilemap.from_table")(description), "cs.map.new")
  end

  ---The levels of an LDtk project.
  ---@param path string
  ---@return table[]
  function system.get_levels(path)
    local text = errors.check(native.map_list_levels(types.check(PROJECT, path)), "cs.map.get_levels")
    local levels = require("systems.tilemap.details").decode(native.take_bytes(text))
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
