-- The twin of bench/scenes/pile, with Box2D's usual 8 and 3 iterations.
local COUNT, COLUMNS, SIZE = 1500, 50, 12

local bodies = {}
local world, batch

local function report()
  local height, speed = 0, 0
  for _, body in ipairs(bodies) do
    local x, y = body:getLinearVelocity()
    height = height + 590 - body:getY()
    speed = speed + math.sqrt(x * x + y * y)
  end
  print(("mean height %.2f px, mean speed %.3f px/s"):format(height / COUNT, speed / COUNT))
end

function love.load(arguments)
  batch = love.graphics.newSpriteBatch(love.graphics.newImage("blocks/block.png"), COUNT, "stream")
  world = love.physics.newWorld(0, 300, false)
  for _, wall in ipairs { { 400, 640, 1000, 100 }, { -10, 0, 100, 1400 }, { 810, 0, 100, 1400 } } do
    local body = love.physics.newBody(world, wall[1], wall[2])
    love.physics.newFixture(body, love.physics.newRectangleShape(wall[3], wall[4])):setFriction(0.5)
  end
  for i = 0, COUNT - 1 do
    local row = math.floor(i / COLUMNS)
    local x, y = 52 + i % COLUMNS * 14 + row % 2 * 7 + math.sin(i), 580 - row * 13
    local body = love.physics.newBody(world, x, y, "dynamic")
    local shape = i % 3 == 0 and love.physics.newCircleShape(SIZE / 2) or love.physics.newRectangleShape(SIZE, SIZE)
    love.physics.newFixture(body, shape, i % 3 == 0 and 4 / math.pi or 1):setFriction(0.5)
    bodies[i + 1] = body
  end
  if arguments[1] == "report" then
    for _ = 1, tonumber(arguments[2]) do
      world:update(1 / 60)
    end
    report()
  end
end

function love.draw()
  world:update(1 / 60)
  batch:clear()
  for i = 1, COUNT do
    local body = bodies[i]
    local x, y = body:getPosition()
    batch:add(x, y, body:getAngle(), 1, 1, 4, 4)
  end
  love.graphics.draw(batch)
end
