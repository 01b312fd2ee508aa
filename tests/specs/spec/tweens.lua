local t = require("lib.spec")

-- A test runs before its step's tweens, so it sees each of their steps one step later.
local function let_pass(steps)
  t.step(steps + 1)
end

t.test("a tween moves evenly, and lands exactly in its last step", function(stage)
  local transform, start, ended_in = stage.transform, cs.timing.step_count, nil
  transform.y = 0.1
  local tween = cs.tween.to(transform, 0.5, { x = 60, y = 0.3 }, nil, { on_end = function(component)
    ended_in = component == transform and cs.timing.step_count - start
  end })
  let_pass(0)
  t.equal(transform.x, 0)
  t.step(15)
  t.equal({ transform.x, tween:is_active() }, { 30, true })
  t.step(15)
  t.equal({ transform.x, transform.y, ended_in, tween:is_active() }, { 60, 0.3, 30, false })
end)

t.test("colours, pairs and rectangles of C components, whole or in part", function(stage)
  local first = stage:spawn { sprite = { region = { 0, 0, 8, 8 } } }.sprite
  local second = stage:spawn { sprite = { color = "#ff0000" } }.sprite
  cs.tween.to(first, 1, { color = "#000000", pivot = { 1, 0 }, region = { w = 0 } })
  cs.tween.to(second, 1, { color = { a = 0 } })
  let_pass(30)
  t.equal({ tostring(first.color), tostring(first.pivot), tostring(first.region), tostring(second.color) },
    { "{0.5, 0.5, 0.5, 1}", "{0.75, 0.25}", "{0, 0, 4, 8}", "{1, 0, 0, 0.5}" })
end)

t.test("a script's numbers, vectors, colours and lists move, and shared values are left alone", function(stage)
  local typed, shared = stage:add("typed"), cg.vec3(0, 0, 0)
  typed.place, typed.plain, typed.score = shared, { 1, 1, 1 }, 10
  cs.tween.to(typed, 1, { velocity = { 3, 4 }, tint = cg.color(0, 1, 0), place = cg.vec3(2, 4, 6), score = 20,
    plain = "#00000000" })
  let_pass(30)
  t.equal({ typed.velocity, typed.tint, typed.place, typed.score, typed.plain, shared },
    { cg.vec2(2, 3), cg.color(0.5, 0.5, 0), cg.vec3(1, 2, 3), 15, { 0.5, 0.5, 0.5, 0.5 }, cg.vec3(0, 0, 0) })
end)

t.test("an overshoot stays within a property's range, and whole numbers stay whole", function(stage)
  local block = stage:spawn { typed = {}, sprite = { region = { 0, 0, 8, 8 } } }
  cs.tween.to(block.typed, 0.5, { count = 9 }, "elastic_out")
  cs.tween.to(block.sprite, 0.5, { region = { -4, 0, 0, 0 } }, "back_out")
  for _ = 1, 31 do
    t.step()
    assert(block.typed.count <= 9 and block.typed.count % 1 == 0)
  end
  t.equal({ block.typed.count, block.sprite.region.x }, { 9, -4 })
end)

t.test("every ease is continuous from 0 to 1", function()
  for curve in ("quad cubic quart quint sine expo circ back elastic bounce"):gmatch("%a+") do
    for _, name in ipairs { curve .. "_in", curve .. "_out", curve .. "_in_out" } do
      for step = 1, 1000 do
        t.near(cs.tween.ease(name, step / 1000), cs.tween.ease(name, (step - 1) / 1000), 0.05)
      end
      t.equal({ cs.tween.ease(name, -1), cs.tween.ease(name, 1) }, { 0, 1 })
    end
  end
  t.equal({ cs.tween.ease("quad_in", 0.5), cs.tween.ease("cubic_out", 0.5), cs.tween.ease("quad_in_out", 0.25) },
    { 0.25, 0.875, 0.125 })
  t.near(cs.tween.ease("bounce_out", 1.5 / 2.75), 0.75)
  t.near(cs.tween.ease("back_out", 0.58), 1.1, 0.001)
end)

t.test("an ease may be a function", function(stage)
  cs.tween.to(stage.transform, 1, { x = 8 }, function(progress) return progress ^ 3 end)
  let_pass(30)
  t.equal(stage.transform.x, 1)
end)

t.test("a later tween takes over only the fields that it shares", function(stage)
  local transform = stage.transform
  local first = cs.tween.to(transform, 1, { x = 60, y = 60 })
  let_pass(10)
  cs.tween.to(transform, 0.1, { x = -5 })
  let_pass(19)
  t.equal({ transform.x, transform.y, first:is_active() }, { -5, 30, true })
  cs.tween.to(transform, 0, { y = 0 })
  let_pass(1)
  t.equal({ transform.y, first:is_active() }, { 0, false })
end)

t.test("a delayed tween starts from the value that it then finds", function(stage)
  cs.tween.to(stage.transform, 0.5, { x = 10 })
  cs.tween.to(stage.transform, 0.5, { x = 20 }, "linear", { delay = 0.5 })
  let_pass(45)
  t.equal(stage.transform.x, 15)
end)

t.test("rounds do not drift, and a yoyo comes back", function(stage)
  local transform, start, ended_in = stage.transform, cs.timing.step_count, nil
  cs.tween.to(transform, 0.1, { x = 6 }, "linear", { yoyo = true })
  cs.tween.to(transform, 0.025, { y = 1 }, "linear", { repeats = 19, on_end = function()
    ended_in = cs.timing.step_count - start
  end })
  local endless = cs.tween.to(transform, 0, { rotation = 1 }, "linear", { repeats = math.huge })
  let_pass(8)
  t.near(transform.x, 4)
  t.step(30)
  t.equal({ transform.x, transform.y, ended_in, endless:is_active() }, { 0, 1, 30, true })
end)

t.test("a tween stands still while paused, stops where it is cancelled, and ends with its component", function(stage)
  local block = stage:spawn { sprite = {} }
  local tween, fade = cs.tween.to(stage.transform, 1, { x = 60 }), cs.tween.to(block.sprite, 1, { layer = 5 })
  t.step(11)
  cs.timing.set_paused(true)
  t.step(20)
  t.near(stage.transform.x, 10)
  cs.timing.set_paused(false)
  block:remove("sprite")
  block:add("sprite")
  t.step(5)
  tween:cancel()
  t.step(5)
  t.near(stage.transform.x, 15)
  t.equal({ block.sprite.layer, fade:is_active() }, { 0, false })
end)

t.test("on_end may name a method, and is not called for a cancelled tween", function(stage)
  local faded, spared = stage:spawn { sprite = {} }, stage:spawn { sprite = {} }
  cs.tween.to(faded.sprite, 0.1, { color = { a = 0 } }, "linear", { on_end = "destroy" })
  cs.tween.to(spared.sprite, 0.1, { color = { a = 0 } }, "linear", { on_end = "destroy" }):cancel()
  let_pass(6)
  t.equal({ faded.alive, spared.alive }, { false, true })
end)

t.test("mistakes are errors at the caller's line, and start nothing", function(stage)
  local block = stage:spawn { sprite = {}, typed = {} }
  local function refuses(component, values, ...)
    t.raises(function() cs.tween.to(component, 1, values) end, "spec/tweens.lua:", ...)
  end
  refuses(block, { x = 1 }, "such as block.transform")
  refuses(block.transform, { x = 1, rotaton = 1 }, "mean 'rotation'")
  refuses(block.transform, { x = 0 / 0 }, "transform.x can't go to NaN")
  refuses(block.transform, { 5 }, "has no property 1")
  refuses(block.transform, nil, "values must be a table")
  refuses(block.sprite, { flip_x = true }, "sprite.flip_x is false")
  refuses(block.sprite, { color = "red" }, 'sprite.color can\'t go to "red"')
  refuses(block.sprite, { color = { q = 1 } }, 'has no number at "q"')
  refuses(block.typed, { count = 10 }, "from 0 to 9")
  refuses(block.typed, { range = 1 }, "is infinity")
  refuses(block.typed, { velocity = 1 }, "can't go to 1")
  t.raises(function() cs.tween.to(block.transform, 1, {}, "quadout") end, "mean 'quad_out'")
  t.raises(function() cs.tween.to(block.transform, 1, {}, nil, { dely = 1 }) end, "mean 'delay'")
  t.raises(function() cs.tween.to(block.transform, 1, {}, nil, { on_end = "destory" }) end, "mean 'destroy'")
  t.equal(cs.timer.list(block), {})
end)
