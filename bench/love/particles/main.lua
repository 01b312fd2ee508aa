-- The twin of bench/scenes/particles, on LÖVE's own ParticleSystem.
local fountain

function love.load()
  fountain = love.graphics.newParticleSystem(love.graphics.newImage("blocks/block.png"), 50000)
  fountain:setPosition(400, 280)
  fountain:setEmissionRate(62500)
  fountain:setParticleLifetime(0.6, 1)
  fountain:setSpeed(90, 250)
  fountain:setSpread(2 * math.pi)
  fountain:setLinearAcceleration(0, 100)
  fountain:setLinearDamping(0.2)
  fountain:setSpin(-4, 4)
  fountain:setSpinVariation(1)
  fountain:setSizes(1, 0.25)
  fountain:setColors(1, 0.9, 0.4, 1, 1, 0.3, 0.1, 0)
end

function love.draw()
  fountain:update(1 / 60)
  love.graphics.draw(fountain)
end
