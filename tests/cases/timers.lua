local t = require("cases")

t.test("half a second from init is step 30", function()
  t.equal(t.succeeds(t.play({ ["main.lua"] = t.init('cs.timer.after(component, 0.5, "ring")') .. [[
    function component.ring() print(cs.timing.step_count) end]] }, 40)), "30\n")
end)

t.test("time follows the game's rate", function()
  t.equal(t.succeeds(t.play({
    ["conf.lua"] = "return { rate = 144 }",
    ["main.lua"] = t.init("cs.timer.every(component, 0.125, function() print(cs.timing.step_count) end)"),
  }, 40)), "18\n36\n")
end)

t.test("an error in a sequence gives the file, the line, the callers and the block", function()
  t.fails(t.play({
    ["main.lua"] = t.init('block:spawn { name = "boss", story = {} }'),
    ["components/story.lua"] = t.init('cs.sequence.start(component, "tell")') .. [[
      local function stumble(component) return component.missing.field + 1 end
      function component.tell(component)
        cs.sequence.wait(0.1)
        stumble(component)
      end]],
  }, 10), "components/story.lua:4: attempt to index", "components/story.lua:7:", "in a sequence of block /boss")
end)

t.test("an error in a timer, or one that is no string, gives the file and line", function()
  t.fails(t.play({ ["main.lua"] = t.init("cs.timer.after(block, 0, function() error({}) end)") }, 2),
    "main.lua:2:", "in a timer of block /")
end)

t.test("an ease that returns nothing is an error", function()
  t.fails(t.play({ ["main.lua"] = t.init("cs.tween.to(block.transform, 1, { x = 1 }, function() end)") }, 2),
    "a tween's ease returned nil (block /)")
end)

t.test("the example runs", function()
  t.succeeds(t.play("assets/examples/timers", 400))
end)
