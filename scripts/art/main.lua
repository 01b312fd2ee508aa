-- Makes the pictures and sounds of the example games. From the top of the project:
--   build/cgame scripts/art --headless --steps 0 [-- platformer.tiles ...]
-- Sounds need `oggenc`, from vorbis-tools.
local PARTS = {
  "platformer.actors", "platformer.lettering", "platformer.plants", "platformer.skies", "platformer.sounds",
  "platformer.tiles", "puzzle.orchard", "puzzle.sounds", "puzzle.things",
  "swarm.lettering", "swarm.sounds", "swarm.sprites",
}

function component.init()
  for _, part in ipairs(cg.args[1] and cg.args or PARTS) do
    math.randomseed(1)
    require(part)("assets/examples/" .. part:match("^%a+") .. "/")
  end
end
