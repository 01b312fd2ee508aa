-- Fidgets with an example that is no game, for that many steps, and then lets it settle.
local hands = require("players.hands")

local KEYS = { "left", "right", "space" }
local STEPS_TO_SETTLE = 240

local function pick_point()
  local width, height = cs.window.get_screen_size()
  return math.random(0, width), math.random(height / 4, height)
end

local function fidget()
  hands.hold(KEYS[math.random(#KEYS)], math.random() < 0.5)
  local x, y = pick_point()
  hands.send("mousemoved", x, y)
  hands.send("mousepressed", x, y, 1)
  hands.wait(5)
  x, y = pick_point()
  hands.send("mousemoved", x, y)
  hands.wait(15)
  hands.send("mousereleased", x, y, 1)
end

-- A stray click might hit "Quit".
local function browse_menus()
  hands.choose("Options")
  for _ = 1, 10 do
    hands.tap(KEYS[math.random(2)])
    hands.tap("down")
  end
  hands.tap("escape")
  hands.choose("Resume")
  hands.wait(60)
  hands.tap("escape")
end

return function(steps)
  local last = cs.timing.step_count + steps
  while cs.timing.step_count < last do
    (cs.ui.get_top() and browse_menus or fidget)()
  end
  hands.release_all()
  hands.wait(STEPS_TO_SETTLE)
end
