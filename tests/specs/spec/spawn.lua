local t = require("lib.spec")

t.test("init runs children first, on a whole tree; update waits for the next step", function(stage)
  local log = {}
  local hooks = {
    init = function(component, block, parent)
      assert(block.parent == parent and stage.top.b.probe)
      log[#log + 1] = component.label
    end,
    update = function(component, block, parent, dt)
      log.dt = dt
    end,
  }
  stage:spawn {
    name = "top", probe = { label = "top", hooks = hooks },
    { probe = { label = "a", hooks = hooks }, { probe = { label = "a1", hooks = hooks } } },
    { name = "b", probe = { label = "b", hooks = hooks } },
  }
  t.step()
  t.equal(log, { "a1", "a", "b", "top" })
  t.step()
  t.equal(log.dt, 1 / 60)
end)

t.test("overrides merge by property, and named children by name", function(stage)
  local ship = stage:spawn("ship", {
    transform = { x = 90 }, typed = false,
    { name = "gun", transform = { y = 7 } },
    { name = "shield" },
  })
  t.equal({ ship.transform.x, ship.transform.y, ship.spinner.speed, ship.typed }, { 90, 2, 5 })
  t.equal({ ship.gun.transform.x, ship.gun.transform.y, #ship.children }, { 12, 7, 2 })
  local plain = stage:spawn("ship")
  t.equal({ plain.transform.x, plain.gun.transform.y, #plain.children }, { 1, 3, 1 })
end)

t.test("definitions can place prefabs", function(stage)
  local fleet = stage:spawn("fleet", { { name = "leader", spinner = { speed = 0 } } })
  t.equal(fleet.children[1].gun.transform.y, 3)
  t.equal({ fleet.leader.transform.x, fleet.leader.gun.transform.y, fleet.leader.spinner.speed }, { 50, 9, 0 })
end)

t.test("a definition is neither kept nor changed", function(stage)
  local definition = { typed = { items = { { 1 } } }, sprite = { color = { 1, 0, 0 } } }
  local block = stage:spawn(definition)
  block.typed.items[1][1], block.sprite.color[2] = 5, 1
  t.equal(definition, { typed = { items = { { 1 } } }, sprite = { color = { 1, 0, 0 } } })
  stage:spawn("ship").typed.items[1] = "spent"
  t.equal(stage:spawn("ship").typed.items, { "fuel" })
end)

t.test("a bad definition names the mistake, and leaves nothing behind", function(stage)
  local blocks = cs.debug.stats().blocks
  local function raises(definition, ...)
    t.raises(function() stage:spawn(definition) end, "spec/spawn.lua:", ...)
  end
  raises({ name = "a", spinner = {}, { name = "b", sprit = {} } }, "/stage/a/b", "did you mean 'sprite'")
  raises({ name = "a", transform = { rotaton = 1 } }, "/stage/a", "did you mean 'rotation'")
  raises({ spinner = { speed = "fast" } }, 'spinner.speed must be a number, not "fast"')
  raises({ sprite = "a.png" }, "sprite must be a table")
  raises({ [2] = {} }, "gap")
  raises({ 5 }, "definition must be a table")
  raises("shipp", "blocks/shipp.lua", "did you mean 'ship'")
  raises("misspelt", "blocks/misspelt.lua", "did you mean 'speed'")
  raises("endless", "limit of 1000 levels")
  t.equal({ stage.children, stage.a, cs.debug.stats().blocks }, { {}, nil, blocks })
  local block = stage:spawn { spinner = {} }
  t.step(2)
  t.near(block.transform.rotation, 1 / 60)
end)

t.test("a failing init destroys the tree, and tells only those that had started", function(stage)
  local log = {}
  local function probe(label, init)
    return { hooks = { init = init, on_destroy = function() log[#log + 1] = label end } }
  end
  t.raises(function()
    stage:spawn {
      name = "top", probe = probe("top"),
      { probe = probe("first") },
      { probe = probe("failing", function() error("no fuel") end) },
    }
  end, "no fuel")
  t.equal({ stage.top, log }, { nil, { "first", "failing" } })
end)

t.test("an init may destroy a block that has not started", function(stage)
  local started = false
  local top = stage:spawn {
    { probe = { hooks = { init = function(_, _, parent) parent.victim:destroy() end } } },
    { name = "victim", probe = { hooks = { init = function() started = true end } } },
  }
  t.equal({ started, top.victim }, { false })
end)
