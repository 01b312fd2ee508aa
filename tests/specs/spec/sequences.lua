local t = require("lib.spec")

local wait = cs.sequence.wait

t.test("a sequence runs at once, and its waits add up without drift", function(stage)
  local log, start = {}, cs.timing.step_count
  local sequence = cs.sequence.start(stage, function(owner, word)
    log[1] = owner == stage and word
    for _, seconds in ipairs { 0.025, 0.025, 0.025, 0.025, 0, 0.5 } do
      wait(seconds)
      log[#log + 1] = cs.timing.step_count - start
    end
    coroutine.yield()
    wait()
    log[#log + 1] = cs.timing.step_count - start
  end, "go")
  t.equal(log, { "go" })
  t.step(45)
  t.equal({ log, sequence:is_active() }, { { "go", 2, 3, 5, 6, 7, 37, 39 }, false })
end)

t.test("it waits for tweens, other sequences and conditions", function(stage)
  local log, start, key = {}, cs.timing.step_count, nil
  local function note(value)
    log[#log + 1] = { cs.timing.step_count - start, value }
  end
  local timer = cs.timer.after(stage, 100, print)
  cs.sequence.start(stage, function()
    local tween = cs.tween.to(stage.transform, 0.1, { x = 5 })
    note(wait(tween) and stage.transform.x)
    note(wait(tween))
    note(wait(cs.sequence.start(stage, function() wait(0.1) end)))
    note(wait(timer))
    note(cs.sequence.wait_until(function() return key end))
  end)
  t.step(20)
  timer:cancel()
  t.step(5)
  key = "gold"
  t.step()
  t.equal(log, { { 6, 5 }, { 6, true }, { 12, true }, { 20, false }, { 25, "gold" } })
end)

t.test("it stands still with its block, even if what it waits for ends", function(stage)
  local block, count = stage:spawn {}, 0
  cs.sequence.start(block, function()
    wait(cs.timer.after(stage, 0, function() end))
    count = 1
  end)
  block.enabled = false
  t.step(5)
  t.equal(count, 0)
  block.enabled = true
  t.step()
  t.equal(count, 1)
end)

t.test("one that is cancelled or loses its owner goes no further than its next wait", function(stage)
  local block, log = stage:spawn {}, {}
  cs.sequence.start(block, function()
    wait()
    block:destroy()
    log[#log + 1] = "destroyed"
    wait()
    log[#log + 1] = "too far"
  end)
  local sequence
  sequence = cs.sequence.start(stage, function()
    wait()
    sequence:cancel()
    log[#log + 1] = "cancelled"
    wait(cs.timer.after(stage, 0, function() end))
    log[#log + 1] = "too far"
  end)
  t.step(5)
  t.equal(log, { "destroyed", "cancelled" })
end)

t.test("waiting anywhere else, and nesting without end, are errors", function(stage)
  t.raises(function() wait(1) end, "spec/sequences.lua:", "only be called inside a sequence")
  local function refuses(action, ...)
    t.raises(function() cs.sequence.start(stage, action) end, "spec/sequences.lua:", ...)
  end
  refuses(function() coroutine.wrap(function() wait(1) end)() end, "inside a sequence")
  refuses(function() stage:spawn { probe = { hooks = { init = function() wait(1) end } } } end, "inside a sequence")
  refuses(function() wait(-1) end, "at least 0")
  refuses(function() wait(cs.timer.list(stage)[1]) end, "wait for itself")
  local function nest()
    cs.sequence.start(stage, nest)
  end
  refuses(nest, "limit of 100")
  t.equal(cs.timer.list(stage), {})
end)
