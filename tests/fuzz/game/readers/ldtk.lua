local tiled = require("readers.tiled")

return {
  seeds = { "example.ldtk", "seeds/worlds.ldtk", { "seeds/far.ldtkl", "seeds/worlds.ldtk" } },
  play = tiled.play,
  load = function(path, stage)
    local levels = cs.map.get_levels(path)
    local level = levels[math.random(#levels + 1)]
    return tiled.load(level and level.map:match("^[^#]*#[%w_-]*$") or path, stage)
  end,
}
