-- The twin of bench/scenes/bullets.
local bullets, step_count = {}, 0
local batch

function love.load()
  batch = love.graphics.newSpriteBatch(love.graphics.newImage("blocks/block.png"), 12200, "stream")
end

function love.draw()
  local dt, count, kept = 1 / 60, #bullets, 0
  step_count = step_count + 1
  for i = 1, 200 do
    local angle = (step_count * 200 + i) * 2.4
    bullets[count + i] = {
      x = 400, y = 300, rotation = angle,
      speed_x = math.cos(angle) * 280, speed_y = math.sin(angle) * 280, steps_left = 60,
    }
  end
  batch:clear()
  for i = 1, count + 200 do
    local bullet = bullets[i]
    bullets[i] = nil
    if i <= count then
      bullet.x = bullet.x + bullet.speed_x * dt
      bullet.y = bullet.y + bullet.speed_y * dt
      bullet.steps_left = bullet.steps_left - 1
    end
    if bullet.steps_left > 0 then
      kept = kept + 1
      bullets[kept] = bullet
      batch:add(bullet.x, bullet.y, bullet.rotation, 1, 1, 4, 4)
    end
  end
  love.graphics.draw(batch)
end
