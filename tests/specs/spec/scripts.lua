local t = require("lib.spec")

t.test("kinds run by run_order, and late_update after every update", function(stage)
  local log = {}
  local function logger(word)
    return function() log[#log + 1] = word end
  end
  stage:spawn { probe = { hooks = { update = logger("probe 1"), late_update = logger("late") } } }
  stage:spawn { probe = { hooks = { update = logger("probe 2") } }, early = { on_update = logger("early") } }
  t.step(2)
  t.equal(log, { "early", "probe 1", "probe 2", "late" })
end)

t.test("`component` is the active instance, and an error at any other time", function(stage)
  local seen = {}
  local inner = { probe = { hooks = { init = function(component)
    seen.inner = component.get_global() == component
  end } } }
  local outer = stage:spawn { probe = { hooks = { update = function(component, block)
    block:spawn(inner)
    pcall(block.spawn, block, { probe = { hooks = { init = error } } })
    seen.outer = component.get_global() == component
  end } } }
  t.step(2)
  t.equal(seen, { inner = true, outer = true })
  t.raises(outer.probe.get_global, "components/probe.lua:", "`component` is set only")
end)

t.test("a file's locals are shared by its kind", function(stage)
  local a, b = stage:spawn { spinner = {} }, stage:spawn { spinner = {} }
  local before = a.spinner:count_updates()
  t.step(2)
  t.equal(b.spinner:count_updates(), before + 2)
end)

t.test("each instance gets its own copy of table defaults", function(stage)
  local a, b = stage:spawn { typed = {} }.typed, stage:spawn { typed = true }.typed
  a.items[2].weight, a.velocity.x, a.tint.g = 9, 9, 1
  t.equal({ b.items, b.velocity, b.tint }, { { "sword", { weight = 2 } }, cg.vec2(1, 2), cg.color(1, 0, 0) })
  t.equal({ b.count, b.mood, b.range, b.is_on, b.target }, { 3, "calm", math.huge, true })
end)

t.test("given values are checked and converted", function(stage)
  local object = setmetatable({}, {})
  local typed = stage:spawn { typed = {
    velocity = { 3, 4 }, tint = "#00ff00", target = stage, is_on = false, icon = "fixtures/white.png",
    items = { stage, object }, anything = false,
  } }.typed
  t.equal({ typed.velocity:length(), typed.tint.g, typed.target, typed.icon.width }, { 5, 1, stage, 4 })
  t.equal({ typed.is_on, typed.anything, typed.items }, { false, false, { stage, object } })
  local function raises(values, ...)
    t.raises(function() stage:spawn { typed = values } end, ...)
  end
  raises({ count = 1.5 }, "typed.count must be a whole number from 0 to 9")
  raises({ count = 10 }, "from 0 to 9")
  raises({ mood = "angy" }, "did you mean 'angry'")
  raises({ target = {} }, "must be a block")
  raises({ title = 1 }, "must be a string")
  raises({ range = 0 / 0 }, "not NaN")
  raises({ tint = "red" }, "must be a colour")
  raises({ icon = "nowhere.png" }, "'nowhere.png' is not in the game")
end)

t.test("cg.prop explains its own mistakes", function()
  t.raises(function() cg.prop { type = "numbr" } end, "did you mean 'number'")
  t.raises(function() cg.prop { defualt = 1 } end, "did you mean 'default'")
  t.raises(function() cg.prop { type = "string", min = 1 } end, "only numbers")
end)

t.test("a kind is a system with accessors and methods", function(stage)
  local block = stage:spawn { name = "top", spinner = {} }
  cs.spinner.set_speed(block, 4)
  t.equal({ cs.spinner.reverse(block), cs.spinner.get_speed(block), block.spinner.speed }, { -4, -4, -4 })
  t.raises(function() cs.spinner.set_speed(block, {}) end, "must be a number", "/stage/top")
  t.raises(function() cs.spinner.reverse(stage) end, "has no spinner", "/stage")
  t.raises(function() cs.spinner.reverse(block.spinner) end, "expected a block")
  t.raises(function() cs.spinner.revers(block) end, "did you mean 'reverse'")
end)

t.test("cs is plain tables, and holds the game's systems", function()
  assert(type(rawget(rawget(cs, "transform"), "rotate")) == "function")
  assert(cg.systems == cs and cs.score.spinner_system == cs.spinner)
  cs.score.add(3)
  t.equal(cs.score.total, 3)
  t.raises(function() return cs.transfrom end, "spec/scripts.lua:", "did you mean 'transform'")
  t.raises(function() return cs.draw.setColor end, "did you mean 'set_color'")
  t.raises(function() return cg.vec end, "did you mean 'vec2'")
end)

t.test("draw callbacks go by layer, then by spawn order, with draw_screen last", function(stage)
  local log = {}
  local hooks = {
    draw = function(component) log[#log + 1] = component.label end,
    draw_screen = function(component) log[#log + 1] = component.label == "a" and "screen" or nil end,
  }
  local late = stage:spawn {}
  stage:spawn { probe = { label = "a", hooks = hooks, draw_layer = 1 } }
  local b = stage:spawn { probe = { label = "b", hooks = hooks } }
  late:add("probe", { label = "c", hooks = hooks })
  t.step()
  b.probe.draw_layer = 2
  t.step()
  t.equal(log, { "c", "b", "a", "screen", "c", "a", "b", "screen" })
  t.raises(function() cs.draw.text("too soon") end, "only works inside")
end)

t.test("timing counts steps", function()
  local before = cs.timing.step_count
  t.step(3)
  t.equal({ cs.timing.step_count - before, cs.timing.dt }, { 3, 1 / 60 })
  t.raises(function() cs.timing.set_scale(0) end, "from 0.001 to 100")
end)
