-- An island from Tiled. Its objects of the classes "player" and "coin" spawn the files in blocks/.
function component.init(component, block)
  local level = block:spawn { name = "level", tilemap = { map = "island.tmx" } }
  local map = cs.map.load("island.tmx")
  block:spawn { camera = { zoom = 3, follow = level.hero, bounds = { 0, 0, map.width, map.height } } }
end

function component.draw_screen(component, block)
  local coins = block.level.hero.player.coins
  cs.draw.text(("The arrows walk, and space cuts the bushes around you. Coins: %d"):format(coins), 16, 16)
end
