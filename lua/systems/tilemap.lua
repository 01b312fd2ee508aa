local cs = require("core.cs")
local kinds = require("core.kinds")
local native = require("core.native")
local world = require("core.world")

local METHODS = {
  "get_objects", "get_info", "get_layer_info", "get_tile_info", "change_layer", "get_changes", "set_changes",
  "spawn_objects",
}

---@param system table
return function(system)
  local kind = kinds.by_name.tilemap
  for _, name in ipairs(METHODS) do
    cs.add_method(kind, name, function(block, ...)
      local methods = require("systems.tilemap.methods")
      return methods[name](methods.begin(kind, "cs.tilemap." .. name, block), ...)
    end)
  end

  function kind.capture(id, fields)
    require("systems.tilemap.saving").capture(kind, id, fields)
  end

  function kind.restore(id, fields)
    require("systems.tilemap.saving").restore(kind, id, fields)
  end

  local spawn_objects = system.spawn_objects
  function kind.start(id)
    local block = world.blocks[id]
    if native.tilemap_wants_to_spawn((kind.locate(block, "tilemap"))) then
      spawn_objects(block)
    end
  end
end
