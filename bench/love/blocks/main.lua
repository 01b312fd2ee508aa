-- The twin of bench/scenes/blocks. Arguments: N, then "batch" or "plain".
local sin = math.sin
local blocks = {}
local image, batch

function love.load(arguments)
  local count = tonumber(arguments[1])
  image = love.graphics.newImage("blocks/block.png")
  batch = arguments[2] == "batch" and love.graphics.newSpriteBatch(image, count, "stream")
  for i = 1, count do
    blocks[i] = {
      x = 0, y = i * 37 % 600, rotation = 0,
      center = 100 + i * 61 % 600, reach = 100, phase = i % 628 / 100, speed = 1 + i % 5,
    }
  end
end

-- One loop moves the blocks and draws them.
function love.draw()
  local draw, dt = love.graphics.draw, 1 / 60
  if batch then
    batch:clear()
  end
  for i = 1, #blocks do
    local block = blocks[i]
    block.phase = block.phase + dt
    block.x = block.center + sin(block.phase) * block.reach
    block.rotation = block.rotation + block.speed * dt
    if batch then
      batch:add(block.x, block.y, block.rotation, 1, 1, 4, 4)
    else
      draw(image, block.x, block.y, block.rotation, 1, 1, 4, 4)
    end
  end
  if batch then
    draw(batch)
  end
end
