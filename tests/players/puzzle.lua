-- Works the mouse. It knows each level's trick, and watches for its moment.
local hands = require("players.hands")

local player = {}

local function list(kind)
  local found = {}
  for _, child in ipairs(components.scene.children) do
    found[#found + 1] = child.alive and child[kind] and child or nil
  end
  return found
end

local function stroke(x, y, to_x, to_y)
  hands.send("mousemoved", x, y)
  hands.send("mousepressed", x, y, 1)
  hands.send("mousemoved", to_x, to_y)
  hands.wait()
  hands.send("mousereleased", to_x, to_y, 1)
end

function player.click(block)
  local x, y = block.transform:get_world_position()
  stroke(math.floor(x), math.floor(y), math.floor(x), math.floor(y))
end

function player.cut(block)
  local links = block.rope.links
  if not block.rope.is_cut then
    local x, y = links[#links - 2].transform:get_world_position()
    stroke(math.floor(x) - 12, math.floor(y) - 12, math.floor(x) + 12, math.floor(y) + 12)
  end
end

-- Where an apple would pass a height, if it were let go now.
local function landing(apple, height)
  local _, gravity = cs.physics.get_gravity()
  local speed_x, speed_y = apple.body:get_velocity()
  local seconds = (math.sqrt(speed_y ^ 2 + 2 * gravity * math.max(height - apple.transform.y, 0)) - speed_y) / gravity
  return apple.transform.x + speed_x * seconds
end

local function is_over(apple, basket)
  return math.abs(landing(apple, basket.transform.y - 60) - basket.transform.x) < 20
end

-- By the level's number. Each gets the level's ropes, apples, baskets, and what is fragile.
local TRICKS = {
  function(ropes)
    player.cut(ropes[1])
  end,

  function(ropes, apples, baskets)
    player.cut(ropes[1])
    if is_over(apples[1], baskets[1]) then
      player.cut(ropes[2])
    end
  end,

  function(ropes, _, _, crates)
    player.cut(ropes[1])
    if crates[1] and ropes[1].rope.to.transform.rotation > 0.2 then
      player.click(crates[1])
    end
  end,

  function(ropes, apples, baskets, balloons)
    player.cut(ropes[1])
    if balloons[1] and is_over(apples[1], baskets[1]) then
      player.click(balloons[1])
    end
  end,

  function(ropes, apples, baskets, crates)
    local tilt = components.scene:child("seesaw").transform.rotation
    if tilt < -0.15 then
      player.cut(ropes[#ropes - 1])
    elseif tilt > 0.15 and not apples[2].apple.is_caught then
      player.cut(ropes[#ropes])
    end
    if crates[1] and baskets[1].basket.is_full then
      player.click(crates[1])
    end
  end,

  function(_, apples)
    local mill = components.scene:child("mill")
    for index, side in ipairs { "left", "right" } do
      local x = landing(apples[index], 510)
      if mill.transform.rotation > 1 and math.abs(x - (index == 1 and 780 or 500)) < 15 then
        player.cut(mill[side])
      end
    end
  end,
}

local STEPS_TO_READ = 45

local seen

function player.start()
  hands.choose("Play")
end

function player.act()
  if seen ~= components.scene then
    seen = components.scene
    return hands.wait(STEPS_TO_READ)
  elseif not seen.level.verdict then
    TRICKS[components.main.number](list("rope"), list("apple"), list("basket"), list("fragile"))
  end
  hands.wait()
end

return player
