-- A camera circles over two layers of 16 px tiles: ground with animated water, and scattered plants.
local SIDE = 1000

local function grid_of(tile_at)
  local rows = {}
  for y = 1, SIDE do
    rows[y] = {}
    for x = 1, SIDE do
      rows[y][x] = tile_at(x, y)
    end
  end
  return rows
end

local function ground_at(x, y)
  local height = math.sin(x / 7) + math.sin(y / 5) + math.sin((x + y) / 11)
  return height < -1 and 3 or height < -0.5 and 2 or 1
end

local function plant_at(x, y)
  return ground_at(x, y) == 1 and (x * x + y * 7) % 5 == 0 and 5 or 0
end

function component.init(component, block)
  local map = cs.map.new {
    tile_width = 16,
    tilesets = { { image = "tiles.png", tiles = { [3] = { frames = { 3, 4 }, duration = 0.5 } } } },
    layers = { { name = "ground", tiles = grid_of(ground_at) }, { name = "plants", tiles = grid_of(plant_at) } },
  }
  block:spawn { tilemap = { map = map } }
  block:spawn { name = "view", camera = {} }
end

function component.update(component, block)
  local angle = cs.timing.step_count / 1000
  block.view.transform:set_position(8000 + 7000 * math.cos(angle), 8000 + 7000 * math.sin(angle))
end
