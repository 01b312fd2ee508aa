-- Works a gamepad: backs away from danger, shoots at the thickest of it, and lets off a nova when hemmed in.
local hands = require("players.hands")

local player = {}

local DANGERS = { "bug", "spit" }
local STEPS_BETWEEN_LOOKS = 6

local function push_stick(stick, direction)
  for _, axis in ipairs { "x", "y" } do
    hands.send("gamepadaxis", 1, stick .. axis, math.floor(direction[axis] * 16 + 0.5) / 16)
  end
end

local function react(arena)
  local place = cg.vec2(arena.ship.transform:get_position())
  local away, towards, nearest_bug = place * -2e-7, cg.vec2(0, 0), math.huge
  for _, danger in ipairs(cs.physics.query_circle(place.x, place.y, 420, DANGERS)) do
    local offset = cg.vec2(danger.transform:get_position()) - place
    local distance = math.max(offset:length() - danger.collider.radius, 1)
    away = away - offset:normalized() / distance ^ 2 * (danger.bug and 0.2 or 1)
    if danger.bug then
      towards, nearest_bug = towards + offset / distance ^ 4, math.min(nearest_bug, distance)
    end
  end
  if arena.boss and nearest_bug > 70 then
    towards = cg.vec2(arena.boss.transform:get_position()) - place
  end
  push_stick("left", away:normalized())
  push_stick("right", towards:normalized())
  if nearest_bug < 50 then
    hands.send("gamepadpressed", 1, "rightshoulder")
    hands.send("gamepadreleased", 1, "rightshoulder")
  end
end

function player.start()
  hands.choose("Play")
end

function player.act()
  react(components.arena)
  hands.wait(STEPS_BETWEEN_LOOKS)
end

return player
