---@type cg.Definition
local star = {
  sprite = { image = "images/star.png" },
  collider = { shape = "circle", radius = 20, sensor = true, group = "star" },
  falling = { spin = 2 },
}

return star
