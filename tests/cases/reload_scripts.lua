local live = require("live")
local shell = require("shell")
local t = require("cases")

t.test("an edited component keeps its fields and its file's locals, and takes the edits", function()
  t.contains(live.check({
    ["components/mover.lua"] = [[
      local STEP, calls, names = 1, 0, { first = "a" }
      component.props = { x = 0, speed = 1, size = 1, tags = { "a" }, mode = 3 }
      function component.update(component) calls = calls + 1 component.x = component.x + 1 end
      function component.facts() return STEP, calls, names end]],
  }, [[
    local plain, fast = block:spawn { mover = {} }.mover, block:spawn { mover = { speed = 7, tags = { "own" } } }.mover
    await(function() return plain.x > 3 end)
    local names = select(3, plain:facts())
    names.added = true
    save("components/mover.lua", [=[
      local STEP, calls, names = 5, 0, { first = "b" }
      component.props = { x = 0, speed = 2, tags = { "b" }, mode = "three", bag = { 1 } }
      function component.update(component) calls = calls + 1 component.x = component.x + 1 end
      function component.facts() return STEP, calls, names end
      function component.size() return "a method now" end]=])
    await(function() return plain:facts() == 5 end)
    t.equal(select(2, plain:facts()), plain.x + fast.x)
    assert(select(3, plain:facts()) == names)
    t.equal(names, { first = "b", added = true })
    t.equal({ plain.speed, fast.speed, plain.tags, fast.tags, plain.mode }, { 2, 7, { "b" }, { "own" }, "three" })
    t.equal(plain.bag, { 1 })
    assert(plain.bag ~= fast.bag)
    t.equal({ cs.mover.get_bag(plain.block), cs.mover.size(plain.block) }, { { 1 }, "a method now" })
    t.raises(function() return cs.mover.get_size end, "has no 'get_size'")
    t.equal(block:spawn { mover = { bag = { 2 } } }.mover.bag, { 2 })]]), "cgame: reloaded components/mover.lua\n")
end)

t.test("entry functions come and go, and the run order follows", function()
  live.check({
    ["systems/log.lua"] = "return { text = '' }",
    ["components/a.lua"] = "function component.update() cs.log.text = cs.log.text .. 'a' end",
    ["components/b.lua"] = "function component.update() cs.log.text = cs.log.text .. 'b' end",
  }, [[
    local both = block:spawn { a = {}, b = {} }
    local function step_log() cs.log.text = "" coroutine.yield() return cs.log.text end
    await(function() return step_log() == "ab" end)
    save("components/b.lua", read("components/b.lua") .. [=[ component.run_order = -1
      function component.on_reload(component) component.was_told = true end
      function component.draw() cs.draw.rectangle("fill", 0, 0, 16, 16) end]=])
    await(function() return step_log() == "ba" end)
    t.equal({ both.b.was_told, pixel(8, 8) }, { true, "#ffffff" })
    save("components/b.lua", "")
    await(function() return step_log() == "a" end)
    t.equal(pixel(8, 8), "#000000")]])
end)

t.test("new files become kinds and systems, and main.lua is reloaded", function()
  live.check({ ["components/old.lua"] = "", ["systems/first.lua"] = "return {}" }, [[
    save("systems/second.lua", "return { value = 4 }")
    save("components/new.lua", "component.props = { value = 5 }")
    save("main.lua", read("main.lua") .. "local new = cs.new function component.make(_, b) return new.get_value(b) end")
    await(function() return block.main.make and rawget(cs, "second") end)
    t.equal({ cs.second.value, block.main:make(block:spawn { new = {} }) }, { 4, 5 })]])
end)

t.test("systems and modules keep their tables and state, and those who copied from them follow", function()
  live.check({
    ["tuning.lua"] = "return { speed = 1, waves = { 1, 2, 3 } }",
    ["twice.lua"] = "return function(x) return x * 2 end",
    ["lib/enemy.lua"] = [[
      Enemy = {}
      Enemy.__index = Enemy
      made = 0
      function Enemy.new() made = made + 1 return setmetatable({}, Enemy) end
      function Enemy:cry() return "grr" end]],
    ["systems/score.lua"] = [[
      local score, ticks = { total = 0, bonus = 1 }, 0
      function score.add(points) score.total = score.total + points * score.bonus end
      function score.tick() ticks = ticks + 1 return ticks end
      function score.ticker() return function() ticks = ticks + 1 end end
      return score]],
    ["components/ship.lua"] = [[
      local SPEED, add = require("tuning").speed, cs.score.add
      function component.speed() return SPEED end
      function component.earn() add(1) end]],
  }, [[
    local ship, score, old_closure = block:spawn { ship = {} }.ship, cs.score, cs.score.ticker()
    local held = { twice = require("twice") }
    require("lib.enemy")
    local enemy, tuning = Enemy.new(), package.loaded.tuning
    ship:earn()
    score.tick()
    table.remove(tuning.waves, 1)
    edit("systems/score.lua", "points * score.bonus", "points * 100")
    edit("tuning.lua", "speed = 1, waves = { 1, 2, 3 }", "speed = 9, waves = { 1, 2, 3, 4 }")
    edit("twice.lua", "* 2", "* 3")
    edit("lib/enemy.lua", "grr", "roar")
    settle()
    ship:earn()
    old_closure()
    assert(cs.score == score and package.loaded.tuning == tuning)
    t.equal({ score.total, score.tick(), ship:speed(), held.twice(1) }, { 101, 3, 9, 3 })
    t.equal({ enemy:cry(), made, getmetatable(enemy) == Enemy }, { "roar", 1, true })
    t.equal(tuning.waves, { 1, 2, 3, 4 })]])
end)

t.test("a class library's objects, wrapped globals, C types and canvases survive", function()
  live.check({
    ["class.lua"] = [[
      return function(base)
        local methods = {}
        for name, method in pairs(base and base.methods or {}) do methods[name] = method end
        local meta = { __index = methods }
        return { methods = methods, new = function() return setmetatable({}, meta) end }
      end]],
    ["animal.lua"] = "local Animal = require('class')() function Animal.methods.legs() return 4 end return Animal",
    ["dog.lua"] = "return require('class')(require('animal'))",
    ["loud.lua"] = [[
      local ffi = require("ffi")
      ffi.cdef "struct point { int x; };"
      local Point = ffi.metatype("struct point", {})
      local grid, canvas, plain = ffi.new("int[4]"), cs.canvas.new(4, 4), describe
      function describe(x) return plain(x) .. "!" end
      return { facts = function() return grid, canvas, Point(3).x end }]],
  }, [[
    _G.describe = tostring
    local dog, loud = require("dog").new(), require("loud")
    local grid, canvas = loud.facts()
    edit("animal.lua", "4", "3")
    edit("loud.lua", "!", "?")
    await(function() return dog:legs() == 3 and describe(1) ~= "1!" end)
    local new_grid, new_canvas, x = loud.facts()
    t.equal({ describe(1), x, require("dog").new():legs() }, { "1?", 3, 3 })
    assert(rawequal(grid, new_grid) and rawequal(canvas, new_canvas))]])
end)

t.test("a timer's function, compiled code and data that a file read are all brought up to date", function()
  live.check({
    ["data/speed.txt"] = "2", ["data/bonus.lua"] = "return 0",
    ["components/clock.lua"] = [[
      local SPEED = tonumber(cs.file.read("./data/speed.txt")) + dofile("data/bonus.lua")
      local function tick(component) component.sound = "tick" end
      function component.init(component) cs.timer.every(component, 0, tick) end
      function component.update(component)
        component.sum = 0
        for _ = 1, 1000 do component.sum = component.sum + SPEED end
      end]],
  }, [[
    local clock = block:spawn { clock = {} }.clock
    await(function() return clock.sound == "tick" and clock.sum == 2000 end)
    edit("components/clock.lua", '"tick"', '"tock"')
    await(function() return clock.sound == "tock" end)
    save("data/speed.txt", "3")
    await(function() return clock.sum == 3000 end)
    save("data/bonus.lua", "return 1")
    await(function() return clock.sum == 4000 end)]])
end)

t.test("a broken or half-written file changes nothing, and its state is there when it is whole", function()
  local err = live.check({
    ["counter.lua"] = "local n = 0 return { next = function() n = n + 1 return n, 'old' end }",
    ["components/tally.lua"] = [[
      local n = 0
      component.props = { hits = 0 }
      function component.next() n = n + 1 return n end]],
  }, [[
    local counter, tally = require("counter"), block:spawn { tally = { hits = 3 } }.tally
    local module_source, kind_source = read("counter.lua"), read("components/tally.lua")
    counter.next()
    tally:next()
    for _, broken in ipairs { "local n = 0 return { next = func", "" } do
      save("counter.lua", broken)
      settle()
    end
    t.equal({ counter.next() }, { 2, "old" })
    save("counter.lua", module_source:gsub("old", "new"))
    save("components/tally.lua", "component.props = { hits = cg.prop { type = 'integer', default = 0.5 } }")
    settle()
    t.equal({ tally:next(), counter.next() }, { 2, 3, "new" })
    save("components/tally.lua", "")
    await(function() return not tally.next end)
    save("components/tally.lua", kind_source)
    await(function() return tally.next end)
    t.equal({ tally:next(), tally.hits }, { 3, 3 })]])
  t.contains(err, "counter.lua:1: '}' expected", "returns nothing now", "components/tally.lua: tally.hits must be")
end)

t.test("a file that is saved by renaming, or is gone for a while, is still followed", function()
  live.check({ ["value.lua"] = "return { n = 1 }" }, [[
    local value, path = require("value"), folder .. "/value.lua"
    save("value.tmp", "return { n = 2 }")
    assert(os.rename(folder .. "/value.tmp", path))
    await(function() return value.n == 2 end)
    assert(os.rename(path, path .. "~"))
    settle()
    t.equal(value.n, 2)
    save("value.lua", "return { n = 3 }")
    await(function() return value.n == 3 end)]])
end)

t.test("later spawns take edited definitions, in Lua and in JSON", function()
  local err = live.check({
    ["blocks/rock.lua"] = "return { transform = { x = 1 } }",
    ["blocks/pile.json"] = '{ "format": 1, "block": { "transform": { "y": 1 }, "children": ["rock"] } }',
  }, [[
    local first = block:spawn("pile")
    edit("blocks/rock.lua", "1", "2")
    await(function() return block:spawn("pile").children[1].transform.x == 2 end)
    edit("blocks/pile.json", '"y": 1', '"y": 5')
    await(function() return block:spawn("pile").transform.y == 5 end)
    t.equal({ first.transform.y, first.children[1].transform.x }, { 1, 1 })
    save("blocks/rock.lua", "return {")
    settle()]])
  t.contains(err, "blocks/rock.lua:1:")
end)

t.test("conf.lua's edits reach the window, and leave alone what the game has set", function()
  local err = live.check({ ["conf.lua"] = "return { width = 16, height = 16 }" }, [[
    cs.window.set_title("mine")
    save("conf.lua", "return { width = 32, height = 16, background = '#0000ff', rate = 30 }")
    await(function() return cs.window.get_screen_size() == 32 end)
    t.equal({ pixel(4, 4), cs.window.get_title(), cs.timing.dt }, { "#0000ff", "mine", 1 / 60 })]])
  t.contains(err, "the new rate takes effect when cgame is next run")
end)

t.test("a run of fixed steps, and a build, are not reloaded", function()
  local game = t.folder { ["value.lua"] = "return { n = 1 }", ["main.lua"] = [[
    local value, deadline = require("value"), nil
    function component.init()
      local file = io.open(cg.args[1] .. "/value.lua", "w")
      file:write("return { n = 2 }")
      file:close()
      deadline = cs.timing.get_time() + 0.8
    end
    function component.update()
      if cs.timing.get_time() > deadline then cs.game.quit() end
    end
    function component.on_quit() print(value.n) end]] }
  local built = t.folder() .. "/built"
  t.succeeds(t.cgame { "build", game, "-o", built })
  t.equal(t.succeeds(t.play(game, 1e9, "--", game)), "1\n")
  t.equal(t.succeeds(t.cgame { built, "--headless", "--inspect", "--", built }), "1\n")
  t.equal(shell.read(built .. "/value.lua"), "return { n = 2 }")
end)
