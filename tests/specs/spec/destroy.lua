local t = require("lib.spec")

t.test("destroy runs on_destroy once, children first, and frees the name", function(stage)
  local log = {}
  local hooks = {
    on_destroy = function(component, block)
      log[#log + 1] = component.label
      assert(not block.alive)
      block:destroy()
    end,
    update = function() log[#log + 1] = "update" end,
  }
  local top = stage:spawn { name = "top", probe = { label = "top", hooks = hooks },
    { probe = { label = "child", hooks = hooks } } }
  t.step()
  top:destroy()
  top:destroy()
  t.equal(stage.top, nil)
  stage:spawn { name = "top" }
  t.step()
  top:destroy()
  t.equal(log, { "child", "top" })
  assert(stage.top.alive)
end)

t.test("components stay readable until the step ends, and never reach a reused slot", function(stage)
  local block = stage:spawn { name = "old", transform = { x = 5 }, sprite = {}, spinner = { speed = 3 } }
  local transform, sprite, spinner, color = block.transform, block.sprite, block.spinner, block.sprite.color
  block:destroy()
  t.equal({ transform.x, block.spinner.speed, cs.transform.get_x(block), #stage.children }, { 5, 3, 5, 1 })
  t.step()
  local heir = stage:spawn { transform = { x = 9 }, sprite = {} }
  t.raises(function() return transform.x end, "spec/destroy.lua:", "destroyed")
  t.raises(function() sprite.layer = 1 end, "destroyed")
  t.raises(function() color[1] = 0 end, "destroyed")
  t.raises(function() return block.transform end, "'old' was destroyed")
  t.raises(function() cs.transform.rotate(block, 1) end, "destroyed")
  t.raises(function() cs.spinner.get_speed(block) end, "destroyed")
  t.raises(function() block:spawn {} end, "destroyed")
  t.equal({ block.alive, block.name, block.children, block:send("reverse"), spinner.speed },
    { false, "old", {}, false, 3 })
  t.equal({ heir.transform.x, heir.sprite.color[1] }, { 9, 1 })
end)

t.test("on_destroy may spawn, even while its parent is dying too", function(stage)
  local inits, blocks = 0, cs.debug.stats().blocks
  local blast = { probe = { hooks = { init = function() inits = inits + 1 end } } }
  local enemy = { probe = { hooks = { on_destroy = function(_, _, parent) parent:spawn(blast) end } } }
  local level = stage:spawn { enemy, enemy }
  level.children[1]:destroy()
  t.equal(inits, 1)
  level:destroy()
  t.step()
  t.equal({ inits, cs.debug.stats().blocks }, { 1, blocks })
end)

t.test("the root can't be destroyed", function()
  t.raises(function() components:destroy() end, "cs.game.quit")
end)

t.test("random spawning and destroying from inside callbacks keeps the tree whole", function(stage)
  math.randomseed(7)
  local living, updated_at = { stage }, {}
  local definition
  local function act(component, block)
    local other, choice = living[math.random(#living)], math.random(12)
    if choice <= 3 and other.alive and #living < 300 then
      living[#living + 1] = other:spawn(definition)
    elseif choice == 4 and other ~= stage and #living > 60 then
      other:destroy()
    elseif choice == 5 and other.alive then
      other:remove("sprite")
      other:add("sprite", { image = "fixtures/white.png", layer = math.random(3) })
    end
  end
  definition = { sprite = { image = "fixtures/quarters.png" }, probe = { hooks = {
    draw = act,
    update = function(component, block, parent)
      assert(block.alive and parent == block.parent and updated_at[block] ~= cs.timing.step_count)
      updated_at[block] = cs.timing.step_count
      act(component, block)
    end,
  } } }
  local others = cs.debug.stats().blocks - 1
  for _ = 1, 300 do
    living[#living + 1] = stage:spawn(definition)
    t.step()
    for index = #living, 1, -1 do
      if not living[index].alive then
        table.remove(living, index)
      end
    end
    t.equal(cs.debug.stats().blocks - others, #living)
  end
end)

t.test("a level gives its memory back", function(stage)
  local function cycle()
    local level = stage:spawn {}
    for i = 1, 2000 do
      level:spawn { name = "n" .. i, spinner = {}, sprite = { image = "fixtures/white.png", color = "#ff0000" } }
    end
    t.step()
    level:destroy()
    t.step(2)
    collectgarbage()
    return cs.debug.stats()
  end
  for _ = 1, 10 do
    cycle()
  end
  local before, after = cycle(), nil
  for _ = 1, 20 do
    after = cycle()
  end
  t.equal(after.native_bytes, before.native_bytes)
  assert(after.lua_bytes < before.lua_bytes + 300e3, after.lua_bytes - before.lua_bytes)
end)
