component.props = { speed = 50, coins = 0 }

local BLOCKS_THE_WAY = { water = true, bush = true, trunk = true }

local function class_at(map, layer, column, row)
  local tile = map:get_tile_info(layer, column, row)
  return tile and tile.class
end

local function is_free(map, x, y)
  local column, row = map:to_cell(x, y)
  return not BLOCKS_THE_WAY[class_at(map, "ground", column, row)]
    and not BLOCKS_THE_WAY[class_at(map, "plants", column, row)]
end

function component.init()
  cs.input.bind("across", "-left", "right")
  cs.input.bind("down", "-up", "down")
end

function component.update(component, block, parent, dt)
  local x, y = block.transform:get_position()
  local dx, dy = cs.input.vector("across", "down")
  dx, dy = dx * component.speed * dt, dy * component.speed * dt
  x = is_free(parent.tilemap, x + dx, y) and x + dx or x
  y = is_free(parent.tilemap, x, y + dy) and y + dy or y
  block.transform:set_position(x, y)
end

function component.on_keypressed(component, block, parent, key)
  if key ~= "space" then
    return
  end
  local map = parent.tilemap
  local own_column, own_row = map:to_cell(block.transform:get_position())
  for row = own_row - 1, own_row + 1 do
    for column = own_column - 1, own_column + 1 do
      if class_at(map, "plants", column, row) == "bush" then
        map:set_tile("plants", column, row, 0)
      end
    end
  end
end
