-- The twin of bench/scenes/images. A third argument, "batch", uses a SpriteBatch for one image.
local images, things = {}, {}
local batch

function love.load(arguments)
  for i = 1, tonumber(arguments[2]) do
    local pixels = love.image.newImageData(8, 8)
    pixels:mapPixel(function(x, y)
      return x / 7, y / 7, i / 16, 1
    end)
    images[i] = love.graphics.newImage(pixels)
  end
  for i = 1, tonumber(arguments[1]) do
    things[i] = { image = images[i % #images + 1], x = i * 61 % 800, y = i * 37 % 600, rotation = i }
  end
  batch = arguments[3] == "batch" and love.graphics.newSpriteBatch(images[1], #things, "stream")
end

function love.draw()
  local draw = love.graphics.draw
  if batch then
    batch:clear()
  end
  for i = 1, #things do
    local thing = things[i]
    thing.rotation = thing.rotation + 0.02
    if batch then
      batch:add(thing.x, thing.y, thing.rotation, 1, 1, 4, 4)
    else
      draw(thing.image, thing.x, thing.y, thing.rotation, 1, 1, 4, 4)
    end
  end
  if batch then
    draw(batch)
  end
end
