-- What the bots that play the example games share.
--
-- tests/players/<game>.lua has `start()`, which leaves the title, and `act()`, which plays for a step or more.
-- A game ends in a menu with "Back to the title", and Escape opens one like it. Winning prints "Won ...".
local hands = {}

local held = {}

-- Sends any event of docs/input.md, such as ("mousepressed", x, y, 1), to the next step.
function hands.send(...)
  bot.feed(...)
end

function hands.wait(steps)
  for _ = 1, steps or 1 do
    coroutine.yield()
  end
end

function hands.wait_until(condition)
  while not condition() do
    hands.wait()
  end
end

function hands.hold(key, is_down)
  if (held[key] or false) ~= is_down then
    held[key] = is_down
    hands.send(is_down and "keypressed" or "keyreleased", key)
  end
end

function hands.release_all()
  for key in cg.sorted_pairs(held) do
    hands.hold(key, false)
  end
end

function hands.tap(key)
  hands.hold(key, true)
  hands.hold(key, false)
  hands.wait()
end

-- Waits for a menu, goes to the widget that has this text, and presses it.
function hands.choose(text)
  hands.wait_until(cs.ui.get_top)
  for _ = 1, 50 do
    if cs.ui.get_top():get_focus().text == text then
      return hands.tap("return")
    end
    hands.tap("tab")
  end
  error("the menu has nothing that says " .. text, 2)
end

-- Lets the player act until a menu opens, or until that many steps have passed. Returns whether one did open.
function hands.play(player, steps)
  local last = cs.timing.step_count + (steps or math.huge)
  while not cs.ui.get_top() and cs.timing.step_count < last do
    player.act()
  end
  hands.release_all()
  return cs.ui.get_top() ~= nil
end

-- For the editor, which holds back the steps that a bot waits for.
-- Runs `play` in place of the devices, and closes the game when it returns.
function hands.take_over(play)
  hands.send = coroutine.yield
  cs.input.set_source(coroutine.wrap(function()
    play()
    hands.send("quit")
    hands.wait(math.huge)
  end))
end

return hands
