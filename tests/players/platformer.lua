-- Runs to the right, jumps what is in the way, and waits for rafts.
local hands = require("players.hands")

local player = {}

local FOOTING = { "map", "raft" }

-- The floor at x that a jump from the height `feet` can reach, and its height.
local function floor_at(x, feet)
  local block, _, y = cs.physics.raycast(x, feet - 44, x, feet + 70, FOOTING)
  local is_buried = cs.physics.query_point(x, feet - 44, "map")[1]
  return block and not is_buried and block, y
end

-- The nearest floor past the one that the hero is on, as a block and how far right of it to land.
local function find_landing(hero, x, feet)
  for reach = 16, 64, 4 do
    local block, y = floor_at(x + reach, feet)
    local floor = hero.collider:get_floor()
    local is_near = block and reach <= ((block.raft or floor.raft) and 36 or 64) - math.max(feet - y, 0) * 0.3
    if is_near and (block.tilemap or block ~= floor) then
      return block, block.raft and 0 or x + reach + 10
    end
  end
end

local function steer(hero, goal)
  local miss = goal - hero.transform.x - hero.fox.speed_x * 0.09
  hands.hold("right", miss > 2)
  hands.hold("left", miss < -2)
end

local function jump(hero, block, offset)
  hands.hold("space", true)
  repeat
    steer(hero, block.transform.x + offset)
    hands.wait()
  until not hero.alive or hero.collider.on_floor or not hero.enabled or not hero.fox.is_jumping
  hands.hold("space", false)
end

local function take_a_step(scene)
  local hero = scene.hero
  local x, feet = hero.transform.x, hero.transform.y + 7
  local floor = hero.collider:get_floor()
  local is_at_edge = not cs.physics.raycast(x + 8, feet - 12, x + 8, feet + 14, FOOTING) and not hero.collider.on_wall
  if not floor then
    steer(hero, x + 50)
  elseif floor.raft or is_at_edge then
    local block, offset = find_landing(hero, floor.raft and math.max(x, floor.transform.x + 12) or x, feet)
    if block then
      return jump(hero, block, offset)
    end
    steer(hero, floor.raft and floor.transform.x + 16 or x)
  elseif hero.collider.on_wall then
    return jump(hero, scene, x + 20)
  elseif cs.physics.query_box(x + 6, feet - 12, 14, 10, { "enemy", "hazard" })[1] then
    return jump(hero, scene, x + (floor_at(x + 80, feet) and 70 or 36))
  else
    steer(hero, x + 50)
  end
  hands.wait()
end

function player.start()
  hands.choose("New game")
end

function player.act()
  take_a_step(components.scene)
end

return player
