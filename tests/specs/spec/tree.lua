local t = require("lib.spec")

t.test("a block has its components, children and parent", function(stage)
  local ship = stage:spawn { name = "ship", spinner = {}, { name = "gun" }, {} }
  t.equal({ ship.name, ship.parent, stage.ship, components.stage.ship }, { "ship", stage, ship, ship })
  t.equal({ ship.alive, ship.enabled, ship.visible, ship.pause_mode }, { true, true, true, "inherit" })
  t.equal({ #ship.children, ship.children[1], ship:child("gun") }, { 2, ship.gun, ship.gun })
  t.equal({ ship.spinner.block, ship.transform.block }, { ship, ship })
  t.equal({ ship.sprite, ship.gun.spinner, ship:child("nobody"), components.parent }, {})
  t.equal(tostring(ship.gun), "block /stage/ship/gun")
  assert(components.main.block == components)
end)

t.test("children stays up to date", function(stage)
  local list, first = stage.children, stage:spawn {}
  local second, third = stage:spawn {}, stage:spawn {}
  second:destroy()
  t.equal(list, { first, second, third })
  t.step()
  t.equal(stage.children, { first, third })
end)

t.test("a name hides nothing", function(stage)
  local parent = stage:spawn { spinner = {}, { name = "a" } }
  t.raises(function() parent:spawn { name = "a" } end, "already has a child")
  t.raises(function() parent:spawn { name = "children" } end, "member")
  t.raises(function() parent:spawn { name = "spinner" } end, "component of that name")
  local named_like_a_kind = parent:spawn { name = "camera" }
  t.equal(parent.camera, named_like_a_kind)
  t.raises(function() parent:add("camera") end, "child named 'camera'")
  t.equal(#parent.children, 2)
end)

t.test("a block can be renamed", function(stage)
  local block = stage:spawn { name = "old" }
  stage:spawn { name = "taken" }
  block.name = "new"
  t.equal({ stage.old, stage.new }, { nil, block })
  t.raises(function() block.name = "taken" end, "already has a child")
  t.equal(stage.new, block)
end)

t.test("a write to a block works or raises", function(stage)
  t.raises(function() stage.enabeld = false end, "spec/tree.lua:", "/stage", "did you mean 'enabled'")
  t.raises(function() stage.parent = stage end, "read-only")
  t.raises(function() stage.transform = { x = 1 } end, "set its properties")
  t.raises(function() stage.score = 1 end, "keep the value in a component")
  t.raises(function() stage.visible = 0 end, "must be a boolean")
  t.raises(function() stage.spawn {} end, "expected a block")
end)

t.test("add and remove", function(stage)
  local log = {}
  local hooks = {
    init = function() log[#log + 1] = "init" end,
    on_destroy = function() log[#log + 1] = "on_destroy" end,
  }
  t.equal(stage:add("probe", { hooks = hooks }), stage.probe)
  t.raises(function() stage:add("probe") end, "already has")
  stage:remove("probe")
  stage:remove("probe")
  t.equal({ stage.probe, log }, { nil, { "init", "on_destroy" } })
  local sprite = stage:add("sprite", { layer = 3 })
  stage:remove("sprite")
  t.equal(stage:add("sprite").layer, 0)
  t.raises(function() return sprite.layer end, "destroyed or removed")
  t.raises(function() stage:remove("transform") end, "every block keeps")
  t.raises(function() stage:add("spiner") end, "did you mean 'spinner'")
  t.raises(function() stage:add("camera", { zom = 2 }) end, "did you mean 'zoom'")
  t.equal(stage.camera, nil)
end)

t.test("a component that is removed and added again is updated once a step, from the next", function(stage)
  local updates = 0
  local values = { hooks = { update = function() updates = updates + 1 end } }
  stage:add("probe", values)
  t.step()
  stage:remove("probe")
  stage:add("probe", values)
  t.step()
  t.equal(updates, 0)
  t.step(2)
  t.equal(updates, 2)
end)

t.test("send reaches the block's own components in run order", function(stage)
  local log = {}
  local block = stage:spawn { probe = {}, early = {}, { probe = {} } }
  t.equal(block:send("ping", log, "hello"), true)
  t.equal(log, { "early hello", "probe hello" })
  t.equal(block:send("nobody_has_this"), false)
  block:send("translate", 3, 4)
  t.equal(block.transform.y, 4)
end)

t.test("enabled stops a subtree's updates, and visible its drawing", function(stage)
  local updates, draws = 0, 0
  local hooks = { update = function() updates = updates + 1 end, draw = function() draws = draws + 1 end }
  local top = stage:spawn { enabled = false, { { probe = { hooks = hooks } } } }
  t.step(2)
  t.equal({ updates, draws }, { 0, 2 })
  top.enabled, top.visible = true, false
  t.step(2)
  t.equal({ updates, draws }, { 2, 2 })
end)

t.test("a pause stops all but drawing, except under a block that runs", function(stage)
  local draws = 0
  local still = stage:spawn { spinner = {}, probe = { hooks = { draw = function() draws = draws + 1 end } } }
  local menu = stage:spawn { pause_mode = "run", { name = "cursor", spinner = {} } }
  cs.timing.set_paused(true)
  t.step(3)
  t.equal({ still.transform.rotation, draws }, { 0, 3 })
  t.near(menu.cursor.transform.rotation, 2 / 60)
  cs.timing.set_paused(false)
  t.step()
  t.near(still.transform.rotation, 1 / 60)
end)

t.test("nesting has a limit", function(stage)
  local block = stage
  t.raises(function()
    for _ = 1, 2000 do
      block = block:spawn { transform = { x = 1 }, sprite = { image = "fixtures/white.png" } }
    end
  end, "limit of 1000 levels")
  t.equal(block.transform:get_world_position(), 999)
  t.step()
end)

t.test("a point maps between a block's space and the world's", function(stage)
  local ship = stage:spawn { transform = { x = 100, rotation = math.pi / 2, scale_x = 2 }, { name = "gun" } }
  local x, y = ship.gun.transform:to_world(10, 0)
  local local_x, local_y = ship.gun.transform:to_local(x, y)
  assert(math.abs(x - 100) + math.abs(y - 20) + math.abs(local_x - 10) + math.abs(local_y) < 1e-9)
  ship.transform.scale_y = 0
  t.raises(function() ship.gun.transform:to_local(0, 0) end, "scaled to nothing")
end)
