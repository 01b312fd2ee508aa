-- Turning images drawn from one script. Arguments: how many, and from how many images in turn.
local images, things = {}, {}

function component.init()
  for i = 1, tonumber(cg.args[2]) or 1 do
    local pixels = cs.pixels.new(8, 8)
    pixels:map(function(x, y)
      return x / 7, y / 7, i / 16, 1
    end)
    images[i] = cs.image.new(pixels)
  end
  for i = 1, tonumber(cg.args[1]) or 20000 do
    things[i] = { image = images[i % #images + 1], x = i * 61 % 800, y = i * 37 % 600, rotation = i }
  end
end

function component.draw()
  for i = 1, #things do
    local thing = things[i]
    thing.rotation = thing.rotation + 0.02
    cs.draw.image(thing.image, thing.x, thing.y, thing.rotation, 1, 1, 4, 4)
  end
end
