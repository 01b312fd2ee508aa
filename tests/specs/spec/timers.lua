local t = require("lib.spec")

-- Returns a list, and a function that adds to it how many steps have passed since now.
local function new_log()
  local log, start = {}, cs.timing.step_count
  return log, function()
    log[#log + 1] = cs.timing.step_count - start
  end
end

t.test("after fires once, in the first step that is not early", function(stage)
  local owner, log, note = stage:add("spinner"), new_log()
  for _, seconds in ipairs { 0.5, 0.1, 0, 1 / 3, 0.02, 1e308 } do
    cs.timer.after(owner, seconds, note)
  end
  t.step(70)
  t.equal(log, { 1, 2, 6, 20, 30 })
end)

t.test("every does not drift, whatever its interval", function(stage)
  local log, note = new_log()
  local counts = { [0] = 0, [0.01] = 0, [0.07] = 0, [0.1] = 0, [1e-300] = 0 }
  cs.timer.every(stage, 0.025, note)
  for seconds in pairs(counts) do
    cs.timer.every(stage, seconds, function() counts[seconds] = counts[seconds] + 1 end)
  end
  t.step(421)
  t.equal({ unpack(log, 1, 6) }, { 2, 3, 5, 6, 8, 9 })
  t.equal({ #log, log[#log] }, { 280, 420 })
  t.equal(counts, { [0] = 420, [0.01] = 700, [0.07] = 100, [0.1] = 70, [1e-300] = 70000 })
end)

t.test("timers fire by step and then as they started, whichever are cancelled", function(stage)
  math.randomseed(5)
  local expected, fired, handles = {}, {}, {}
  for number = 1, 500 do
    local steps = math.random(20)
    handles[number] = cs.timer.after(stage, steps / 60, function() fired[#fired + 1] = steps * 1000 + number end)
    expected[#expected + 1] = number % 3 ~= 0 and steps * 1000 + number or nil
  end
  for number = 3, 500, 3 do
    handles[number]:cancel()
  end
  table.sort(expected)
  t.step(21)
  t.equal(fired, expected)
end)

t.test("a name is a method of the owner, of another of the block's components, or of the block", function(stage)
  local block, log = stage:spawn { spinner = { speed = 0 }, probe = {} }, {}
  cs.timer.after(block.probe, 0, "ping", log, "own")
  cs.timer.after(block.transform, 0, "ping", log, "other")
  cs.timer.after(block.transform, 0, "translate", 3, 4)
  cs.timer.after(block.spinner, 0, function(...) log[#log + 1] = { select("#", ...), ... == block.spinner } end, nil)
  cs.timer.after(block, 0.05, "destroy")
  t.step(2)
  t.equal({ log, block.transform.y, block.alive }, { { "probe own", "probe other", { 2, true } }, 4, true })
  t.step(2)
  t.equal(block.alive, false)
end)

t.test("a timer stands still while its block is disabled or paused", function(stage)
  local parent = stage:spawn { { name = "inner" } }
  local runner = stage:spawn { pause_mode = "run" }
  local log, note = new_log()
  local timer = cs.timer.after(parent.inner, 10 / 60, note)
  cs.timer.after(runner, 9 / 60, note)
  t.step(4)
  parent.enabled = false
  cs.timer.after(parent.inner, 1 / 60, note)
  t.step(3)
  cs.timing.set_paused(true)
  parent.enabled = true
  t.step(5)
  t.near(timer:get_remaining(), 6 / 60)
  cs.timing.set_paused(false)
  t.step(10)
  t.equal(log, { 9, 13, 18 })
end)

t.test("a timer that pauses the game holds those due in the same step", function(stage)
  local log, note = new_log()
  cs.timer.after(stage, 0, function() cs.timing.set_paused(true) end)
  cs.timer.after(stage, 0, note)
  t.step(5)
  cs.timing.set_paused(false)
  t.step()
  t.equal(log, { 5 })
end)

t.test("timers end with their block or component, and never reach its heir", function(stage)
  local log, note = new_log()
  local doomed, kept = stage:spawn { spinner = {} }, stage:spawn { spinner = {}, sprite = {} }
  cs.timer.after(stage, 0, function() doomed:destroy() end)
  local handles = { cs.timer.every(doomed.spinner, 0, note), cs.timer.every(doomed, 1, note),
    cs.timer.every(kept.spinner, 0, note), cs.timer.every(kept.sprite, 0, note) }
  cs.timer.after(kept.transform, 0.05, note)
  kept:remove("spinner")
  kept:remove("sprite")
  kept:add("spinner")
  t.step(2)
  stage:spawn { spinner = {} }
  t.step(70)
  t.equal(log, { 3 })
  for _, handle in ipairs(handles) do
    t.equal(handle:is_active(), false)
    handle:cancel()
  end
end)

t.test("what an ended timer held is let go at once", function(stage)
  local held = setmetatable({}, { __mode = "k" })
  local block = stage:spawn { spinner = {}, enabled = false }
  local function start(owner)
    local argument = {}
    held[argument] = true
    return cs.timer.after(owner, 1000, print, argument)
  end
  start(block.spinner)
  start(stage):cancel()
  block:remove("spinner")
  t.step()
  collectgarbage()
  t.equal(next(held), nil)
end)

t.test("a timer may cancel itself, and they can be listed and cancelled by owner", function(stage)
  local owner, log, note = stage:add("spinner"), new_log()
  local once
  once = cs.timer.every(owner, 0.001, function()
    note()
    once:cancel()
  end)
  local tween, other = cs.tween.to(owner, 1, { speed = 0 }), cs.timer.after(stage, 1, note)
  t.equal(cs.timer.list(owner), { once, tween })
  t.equal(cs.timer.list(stage), { once, tween, other })
  t.step(3)
  cs.timer.cancel_all(owner)
  t.equal({ log, cs.timer.list(stage) }, { { 1 }, { other } })
end)

t.test("mistakes are errors at the caller's line", function(stage)
  local block = stage:spawn { name = "thing", spinner = {}, sprite = {} }
  local spinner, sprite = block.spinner, block.sprite
  t.raises(function() cs.timer.after(spinner, 1, "revers") end, "spec/timers.lua:", "/thing", "mean 'reverse'")
  t.raises(function() cs.timer.after(1, print) end, "expected a component or a block first, not 1")
  t.raises(function() cs.timer.after(sprite.color, 1, print) end, "expected a component")
  t.raises(function() cs.timer.after(spinner, 1) end, "a function or a method's name, not nil")
  t.raises(function() cs.timer.after(spinner, 0 / 0, print) end, "seconds", "NaN")
  t.raises(function() cs.timer.every(spinner, -1, print) end, "at least 0")
  t.raises(function() cs.timer.after(stage, 1, print).cancel() end, "handle:cancel is a method")
  t.equal(cs.timer.list(block), {})
  block:remove("spinner")
  block:remove("sprite")
  t.raises(function() cs.timer.after(spinner, 1, print) end, "was removed")
  t.raises(function() cs.timer.after(sprite, 1, print) end, "destroyed or removed")
  block:destroy()
  t.step()
  t.raises(function() cs.timer.after(block, 1, print) end, "'thing' was destroyed")
end)
