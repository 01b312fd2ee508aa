---@type cg.Conf
local conf = {
  title = "Starfall",
  id = "starfall", -- names the folder of the players' saves, so keep it once the game is out
  width = 800,
  height = 600,
  background = "#0e1226",
}

return conf
