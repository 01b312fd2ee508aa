local tiled = require("readers.tiled")

return {
  seeds = { "example.ldtk", "seeds/worlds.ldtk", { "seeds/far.ldtkl", "seeds/worlds.ldtk" } },
  play = tiled.play,
  load = function(path, stage)
    local levels = cs.map.get_levels(path)
    return tiled.load(#levels > 0 and levels[math.random(#levels)].map or path, stage)
  end,
}
