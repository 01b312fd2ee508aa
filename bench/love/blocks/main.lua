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

function love.update(dt)
  for i = 1, #blocks do
    local block = blocks[i]
    block.phase = block.phase + dt
    block.x = block.center + sin(block.phase) * block.reach
    block.rotation = block.rotation + block.speed * dt
  end
end

function love.draw()
  local draw = love.graphics.draw
  if batch then
    batch:clear()
    for i = 1, #blocks do
      local block = blocks[i]
      batch:add(block.x, block.y, block.rotation, 1, 1, 4, 4)
    end
    draw(batch)
  else
    for i = 1, #blocks do
      local block = blocks[i]
      draw(image, block.x, block.y, block.rotation, 1, 1, 4, 4)
    end
  end
end
