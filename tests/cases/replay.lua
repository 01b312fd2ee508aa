-- --record and --replay: runs repeat, and differences are named.
local desktop = require("desktop")
local recordings = require("recordings")
local shell = require("shell")
local t = require("cases")

local PACHINKO = shell.lines("realpath tests/fixtures/pachinko")[1]

local function bot(source)
  return t.folder { ["bot.lua"] = source } .. "/bot.lua"
end

t.test("10,000 steps of physics repeat, with the JIT or without, and in the other build", function()
  local player = bot [[
    while cs.timing.step_count < 10000 do
      bot.tap(math.random() < 0.5 and "left" or "right", 4)
      bot.wait(4)
    end]]
  local path = recordings.new_path()
  local release = t.is_sanitized and t.build .. "/../cgame" or t.binary
  local recorded = t.execute { release, PACHINKO, "--headless", "--bot", player, "--record", path }
  assert(math.abs(tonumber(t.succeeds(recorded))) > 0)
  assert(#shell.read(path) < 25 * 10000, "a step takes few bytes")
  for _, option in ipairs(t.is_sanitized and { "--headless" } or { "--headless", "--no-jit" }) do
    local replayed = recordings.play(PACHINKO, path, option)
    recordings.repeats(replayed, recorded)
    t.contains(replayed.err, "in 10000 steps")
  end
end)

t.test("compiled and interpreted arithmetic give the same numbers", function()
  t.succeeds(t.play { ["main.lua"] = [[
    for formula in ("x^2 x^3 x^0.5 x^-1 2^x x^k k^k x%0.3 x/3 math.sin(x) math.log(x,7) math.exp(x)"):gmatch("%S+") do
      local source = "local r = {} for i = 1, 20000 do local x, k = i / 997, i % 9 r[i] = " .. formula .. " end"
      source = source .. " return r"
      local interpreted = load(source)
      jit.off(interpreted)
      local expected = interpreted()
      for index, number in ipairs(load(source)()) do assert(number == expected[index], formula) end
    end]] })
end)

local CHANGING = {
  ["white.png"] = t.fixture("white.png"),
  ["other.png"] = t.fixture("white.png"),
  ["components/hero.lua"] = [[
    function component.init(component, block)
      component.cards, component.place = { { 1 }, { 2 } }, cg.vec2(1, 2)
      component.deep = { a = { b = { c = setmetatable({ d = 1 }, {}) } } }
      component.deep.a.b.back, component.friend = component.deep, block
    end]],
  ["systems/score.lua"] = "return { total = 0 }",
  ["change.lua"] = "",
  ["main.lua"] = [[
    function component.init(component, block)
      block:spawn { name = "a", hero = true, sprite = { image = "white.png" } }
      block:spawn { name = "b" }
    end
    function component.update()
      if cs.timing.step_count == 7 then dofile("change.lua") end
    end]],
}

t.test("a replay names the first step and the kind that differ", function()
  local game = recordings.game(CHANGING)
  local path = recordings.make(game, 12)
  for change, subject in pairs {
    ["hero.extra = 0"] = "hero", ["hero.place.x = 1 + 2 ^ -52"] = "hero", ["hero.deep.a.b.c.d = 2"] = "hero",
    ["hero.cards[1], hero.cards[2] = hero.cards[2], hero.cards[1]"] = "hero", ["hero.friend = components.b"] = "hero",
    ["components.b.transform.y = 1e-300"] = "transform", ["components.a.sprite.image = 'other.png'"] = "sprite",
    ["components.a.sprite.color[4] = 0.5"] = "sprite", ["components.b:add('camera')"] = "camera",
    ["cs.score.total = 1"] = "cs.score", ["math.random()"] = "math.random",
    ["components.b.visible = false"] = "the tree of blocks", ["cs.game.quit()"] = "cs.game.quit",
  } do
    shell.write(game .. "/change.lua", "local hero = components.a.hero " .. change)
    local replayed = recordings.play(game, path)
    t.fails(replayed, "differs", ("at step 7: %s\n"):format(subject))
    t.equal(select(2, replayed.err:gsub("\n", "")), 1)
  end
  shell.write(game .. "/change.lua", "components.a.hero._note = tostring({}) print(cs.timing.get_time(), os.time())")
  t.contains(recordings.play(game, path).err, "matches")
end)

t.test("a difference in a kind too large for one step is still found", function()
  local game = recordings.game {
    ["components/ant.lua"] = "component.props = { a = 1, b = 2, c = 3 }",
    ["change.lua"] = "",
    ["main.lua"] = [[
      function component.init(_, block) for _ = 1, 20000 do block:spawn { ant = true } end end
      function component.update() if cs.timing.step_count == 10 then dofile("change.lua") end end]],
  }
  for _, steps in ipairs { 10, 30 } do
    shell.write(game .. "/change.lua", "")
    local path, recorded = recordings.make(game, steps)
    recordings.repeats(recordings.play(game, path), recorded)
    shell.write(game .. "/change.lua", "components.children[3].ant.b = 0")
    local replayed = recordings.play(game, path)
    t.fails(replayed, ": ant (which is checked in parts")
    local found_at, sure_at = replayed.err:match("at step (%d+).*after (%d+)")
    assert(tonumber(sure_at) < 10 and tonumber(found_at) >= 10 and tonumber(found_at) <= 14, replayed.err)
  end
end)

t.test("a recording of a crash ends in that crash, until it is mended", function()
  for _, entry in ipairs { "init", "update", "draw", "on_quit" } do
    local source = ("function component.%s()\nif math.random() < %s then error(os.clock() .. '') end end")
      :format(entry, entry:find("it$") and 2 or 0.1)
    local game = recordings.game { ["main.lua"] = source }
    local path, recorded = recordings.make(game, 1000)
    t.fails(recorded, "main.lua:2: ")
    t.fails(recordings.play(game, path), recorded.err, "ended in the same error")
    shell.write(game .. "/main.lua", (source:gsub("error", "print")))
    t.fails_with(0, recordings.play(game, path), "an error that did not come again: main.lua:2: ")
  end
end)

t.test("the seed, the arguments and the exit status repeat", function()
  for _, ending in ipairs { "cs.game.quit(7)", "os.exit(7)" } do
    local game = recordings.game { ["main.lua"] = [[function component.update()
      print(math.random(), cs.random.new():random(), cg.args[1], cg.args[2], (jit.status()))
      if cs.timing.step_count == 3 then ]] .. ending .. " end end" }
    local path, recorded = recordings.make(game, 10, "--no-jit", "--", "été", "--x")
    local replayed = recordings.play(game, path)
    t.fails_with(7, replayed, "matches", "in 3 steps")
    t.equal(replayed.out, recorded.out)
    t.contains(replayed.out, "été\t--x\tfalse")
    shell.write(game .. "/main.lua", (shell.read(game .. "/main.lua"):gsub("7", "0")))
    t.fails(recordings.play(game, path), "differs", "at step 3")
  end
end)

t.test("fed events and a game's own source come once", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.init(component)
      component.calls = 0
      cs.input.set_source(function()
        component.calls = component.calls + 1
        if math.random() < 0.6 then return "wheelmoved", 0, math.random() end
      end)
    end
    function component.update() cs.input.feed("textinput", "é") end
    function component.on_textinput(_, _, _, text) print(text) end
    function component.on_wheelmoved(_, _, _, x, y) print(x, y) end]] }
  local path, recorded = recordings.make(game, 20)
  recordings.repeats(recordings.play(game, path), recorded)
end)

t.test("--steps stops a replay, and shows that step", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.update(component) component.x = math.random(20) print(component.x) end
    function component.draw(component) cs.draw.rectangle("fill", component.x, math.random(20), 4, 4) end]] }
  local folder, path = t.folder(), recordings.make(game, 20, "--seed", 5)
  t.equal(t.succeeds(recordings.play(game, path, "--steps", 9, "--screenshot", folder .. "/a.png")),
    t.succeeds(t.play(game, 9, "--seed", 5, "--screenshot", folder .. "/b.png")))
  assert(shell.read(folder .. "/a.png") == shell.read(folder .. "/b.png"))
  t.contains(recordings.play(game, path, "--steps", 500).err, "in 20 steps")
end)

t.test("drawing takes nothing from the steps' random numbers", function()
  local main = "local random = math.random function component.update() print(random()) end "
  t.equal(t.succeeds(t.play({ ["main.lua"] = main .. "function component.draw() random() end" }, 3, "--seed", 1)),
    t.succeeds(t.play({ ["main.lua"] = main }, 3, "--seed", 1)))
end)

t.test("play in a window repeats without one, and in one of another size", function()
  local game = t.folder {
    ["conf.lua"] = "return { width = 200, height = 100, scale = 'none', vsync = false, max_fps = 170 }",
    ["main.lua"] = [[
      function component.init(component, block)
        component.frames = 0
        block:spawn { camera = { bounds = { 0, 0, 900, 900 }, follow = block } }
      end
      function component.update() if cs.timing.step_count == 3 then print("ready") end end
      function component.draw(component) component.frames = component.frames + 1 end
      function component.on_resize() print("resized", cs.window.get_screen_size()) end
      function component.on_mousepressed(component)
        print("clicked", component.frames, cs.mouse.get_world_position())
      end
      function component.on_keypressed(component, block, parent, key)
        print(key, cs.timing.get_fps(), cs.window.get_desktop_size(), cs.window.get_position())
        cs.game.quit()
      end]],
  }
  local path = recordings.new_path()
  local recorded = desktop.play({ game, "--record", path }, [[
    await ready
    xdotool windowsize $window 350 300
    await resized
    xdotool mousemove --window $window 175 97 click 1
    await clicked
    xdotool key q]])
  t.contains(t.succeeds(recorded), "resized\t350\t300", "\t175\t97\n")
  recordings.repeats(recordings.play(game, path), recorded)
  recordings.repeats(desktop.execute { t.binary, game, "--replay", path }, recorded)
end)

t.test("a bot has modules beside it, which the game does not see", function()
  local game = recordings.game {
    ["main.lua"] = "require('used') function component.update() print((pcall(require, 'moves.wait'))) end",
    ["used.lua"] = "return 'loaded'", ["unused.lua"] = "return 'found'",
  }
  local folder = t.folder {
    ["bot.lua"] = "require('moves.wait')() require('moves.wait') print(require('used'), require('unused'))",
    ["moves/wait.lua"] = "print('once') return bot.wait", ["used.lua"] = "return 'hidden'",
  }
  t.equal(t.succeeds(t.cgame { game, "--headless", "--bot", folder .. "/bot.lua" }), "once\nfalse\nloaded\tfound\n")
end)

t.test("a bot plays, and checks a replay's outcome", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.init(component) component.x = 0 end
    function component.update(component)
      component.x = component.x + (cs.keyboard.is_down("right") and math.random() or 0)
      component.has_won = component.x > 20 and cs.mouse.pressed(1)
    end]] }
  local player = bot [[
    local main = components.main
    while main.x <= 20 do
      bot.set_key("right", math.random() < 0.8)
      bot.wait()
    end
    bot.click(3, 4)
    assert(main.has_won)]]
  local paths = { recordings.new_path(), recordings.new_path() }
  for _, path in ipairs(paths) do
    t.succeeds(t.cgame { game, "--headless", "--seed", 1, "--bot", player, "--record", path })
  end
  assert(shell.read(paths[1]) == shell.read(paths[2]), "the same bytes each time")
  t.fails_with(0, recordings.play(game, paths[1]), "matches")
  t.fails_with(0, recordings.play(game, paths[1], "--bot", player), "matches")
  local watcher = "\nbot.wait_until(function() return components.main.%s end)"
  t.succeeds(recordings.play(game, paths[1], "--bot", bot(watcher:format("has_won"))))
  t.fails(recordings.play(game, paths[1], "--bot", bot(watcher:format("x > 99"))), "bot.lua:2: the game ended at step")
  t.fails(t.cgame { game, "--headless", "--bot", bot "bot.wait_until(os.exit == nil)" }, "bot.lua:1: ", "function")
  t.fails(t.cgame { game, "--headless", "--bot", bot "bot.wait_until(function() end, 5)" }, "still waiting at step 5")
  t.fails(t.cgame { game, "--headless", "--bot", bot "bot.tap('rihgt')" }, "bot.lua:1: ", "did you mean 'right'")
  t.fails(t.cgame { game, "--headless", "--bot", game .. "/none.lua" }, "none.lua")
  t.fails(t.cgame { game, "--headless", "--bot", game }, "can't read " .. game)
end)

t.test("options that contradict a recording are refused", function()
  local game = recordings.game { ["main.lua"] = "" }
  local path = recordings.make(game, 1)
  t.fails_with(2, recordings.play(game, path, "--seed", 1), "from the recording")
  t.fails_with(2, recordings.play(game, path, "--", "easy"), "from the recording")
  t.fails_with(2, recordings.play(game, path, "--record", path), "together")
end)
