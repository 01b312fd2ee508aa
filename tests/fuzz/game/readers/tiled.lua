local tiled = {}

tiled.seeds = {
  "example.tmx", "seeds/full.tmx", "seeds/endless.tmj", "isometric.tmx", "hexagonal.tmx", "staggered.tmj",
  { "seeds/set.tsx", "seeds/full.tmx" }, { "seeds/coin.tx", "seeds/full.tmx" },
}

function tiled.prepare()
  local shell = require("shell")
  local text = shell.read("example.tmx")
  shell.write("isometric.tmx", (text:gsub("orthogonal", "isometric")))
  shell.write("hexagonal.tmx", (text:gsub('"orthogonal"', '"hexagonal" hexsidelength="2" staggeraxis="x"')))
  shell.write("staggered.tmj", (shell.read("seeds/endless.tmj"):gsub("orthogonal", "staggered"):gsub("%.%./", "")))
end

function tiled.load(path, stage)
  return stage:spawn { tilemap = { map = path } }.tilemap
end

function tiled.play(map, stage)
  local solid = {}
  for _, layer in ipairs(map:get_info().layers) do
    solid[#solid + 1] = layer.type ~= "image" and layer.path or nil
    pcall(map.get_tile_info, map, layer.path, 1, 1)
    pcall(map.set_tile, map, layer.path, 0, 1, 1)
  end
  map:get_objects()
  map:to_world(map:to_cell(5, 5))
  coroutine.yield()
  map.solid = solid
  stage:spawn { collider = { width = 3, height = 3 } }.collider:move(9, 20)
  stage:spawn { collider = { shape = "circle", radius = 3 }, body = { velocity_x = 200, velocity_y = 300 } }
  cs.physics.raycast(-20, -20, 40, 30)
  map:set_changes(map:get_changes())
end

return tiled
