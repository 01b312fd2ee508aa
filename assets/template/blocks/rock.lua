---@type cg.Definition
local rock = {
  sprite = { image = "images/rock.png" },
  collider = { shape = "circle", radius = 19, sensor = true, group = "rock" },
  falling = { spin = -0.8 },
}

return rock
