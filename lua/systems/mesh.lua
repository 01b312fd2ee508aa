local types = require("core.types")

local VERTEX = { subject = "cs.mesh.new: each vertex", type = "table" }

---@param system table
return function(system)
  local new_blank, set_vertex = system.new, system.set_vertex

  ---Makes a mesh of the vertices, or of that many white ones at the origin.
  ---@param vertices integer|number[][] a count, or a list of {x, y, u, v, r, g, b, a}
  ---@param mode string?
  ---@param image any
  ---@return Mesh
  function system.new(vertices, mode, image)
    if type(vertices) ~= "table" then
      return (new_blank(vertices, mode, image))
    end
    local mesh = new_blank(#vertices, mode, image)
    for index, vertex in ipairs(vertices) do
      set_vertex(mesh, index, unpack(types.check(VERTEX, vertex), 1, 8))
    end
    return mesh
  end
end
