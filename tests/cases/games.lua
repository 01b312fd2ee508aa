local desktop = require("desktop")
local games = require("games")
local shell = require("shell")
local t = require("cases")

local function play(name, script, saves)
  return t.succeeds(games.run { games.folder(name), "--bot", games.bot(name, script), "--seed", 1, saves = saves })
end

-- Thousands of enemies take minutes under the sanitizers, so those follow only the start of that game.
local SANITIZED_STEPS = { swarm = 900 }

local function replays_to_the_win(name, words)
  local steps = t.is_sanitized and SANITIZED_STEPS[name] or nil
  local result = games.run {
    program = words.program, steps = steps, seconds = 600, "--replay", games.recording(name), unpack(words),
  }
  assert(result.status == 0, result.err .. "If the game or the engine was meant to change, run `make recordings`.")
  if not steps then
    t.contains(result.err, "the replay matches")
    t.contains(result.out, "Won ")
  end
end

t.test("the manual lists every example", function()
  local page = shell.read("docs/examples.md")
  for _, name in ipairs(games.EXAMPLES) do
    t.contains(page, "(../assets/examples/" .. name .. ")")
  end
end)

for _, name in ipairs(games.NAMES) do
  t.test(name .. " replays to its win from source", function()
    replays_to_the_win(name, { games.folder(name) })
  end)

  t.test(name .. " replays to its win when fused", function()
    local program = t.folder() .. "/" .. name
    t.succeeds(t.cgame { "fuse", games.folder(name), "-o", program })
    replays_to_the_win(name, { program = program })
  end)

  t.test(name .. " leaves nothing behind after a round", function()
    -- The JIT's traces would take an hour to level off. `make soak` waits for that.
    local peaks = games.measure_memory(name, 1500, 240, "--no-jit")
    t.equal(peaks.blocks[2], peaks.blocks[1])
    t.near(peaks.lua_bytes[2], peaks.lua_bytes[1], peaks.lua_bytes[1] / 8)
    t.near(peaks.native_bytes[2], peaks.native_bytes[1], 30000)
  end)
end

t.test("platformer goes on from its last lamp in a later run, just as it went on then", function()
  local saves = t.folder()
  local function report_after(start)
    return play("platformer", start .. [[
      hands.wait(200)
      local scene = components.scene
      print(scene.level.embers, scene.hero.fox.home)
      for _, child in ipairs(scene.children) do
        print(child.lamp and child.animation.playing, child.collider and child.transform:get_position())
      end]], saves)
  end
  local first = report_after([[
    player.start()
    local fox = components.scene.hero.fox
    local home = fox.home
    repeat player.act() until fox.home ~= home
    hands.release_all()]])
  t.contains(first, "\nlit\t")
  t.equal(report_after("hands.choose('Continue')"), first)
end)

t.test("platformer is lost in the water, and is tried again with full hearts", function()
  t.equal(play("platformer", [[
    player.start()
    repeat
      hands.hold("right", true)
      hands.hold("space", components.scene.hero.collider.on_wall)
      hands.wait()
    until cs.ui.get_top()
    print(components.scene.hero.fox.hearts)
    hands.choose("Try again")
    print(components.scene.hero.fox.hearts, components.scene.level.is_over)]]), "0\n3\tfalse\n")
end)

t.test("platformer plays with a gamepad, and keeps a new binding for the next run", function()
  local saves = t.folder()
  local start = [[
    local function push(button)
      hands.send("gamepadpressed", 1, button)
      hands.wait(5)
      hands.send("gamepadreleased", 1, button)
    end
    local function jumps_with(button)
      hands.wait(40)
      push(button)
      return not components.scene.hero.collider.on_floor
    end
    push("a")
    hands.send("gamepadaxis", 1, "leftx", 1)
    print(jumps_with("a"), jumps_with("x"), components.scene.hero.transform.x > 150)
    hands.send("gamepadaxis", 1, "leftx", 0)
  ]]
  t.equal(play("platformer", start .. [[
    push("start")
    hands.choose("Options")
    hands.choose("Jump")
    push("x")
    push("b")]], saves), "true\tfalse\ttrue\n")
  t.equal(play("platformer", start, saves), "false\ttrue\ttrue\n")
end)

t.test("stopping the process for five seconds drops neither a hero nor a rigid body through the floor", function()
  local bot = games.bot("platformer", [[
    cs.window.set_size(96, 54)
    player.start()
    local hero = components.scene.hero
    hands.wait_until(function() return hero.collider.on_floor end)
    local ground = hero.transform.y
    hands.hold("space", true)
    hands.wait_until(function() return hero.fox.speed_y > 100 end)
    cs.physics.set_gravity(0, 850)
    local crate = components.scene:spawn {
      transform = { x = hero.transform.x + 20, y = ground - 30 }, collider = { width = 14, height = 14 },
      body = { velocity_y = 300 },
    }
    hands.wait()
    local before = cs.timing.get_time()
    -- The shell stops its parent, which is the game.
    os.execute("kill -STOP $PPID; sleep 5; kill -CONT $PPID")
    hands.wait(60)
    assert(cs.timing.get_time() - before > 5.5, "the game made up for the lost time")
    print(hero.transform.y - ground, crate.transform.y - ground)]])
  local out = t.succeeds(desktop.execute { "env", "XDG_DATA_HOME=" .. t.folder(),
    t.binary, games.folder("platformer"), "--bot", bot })
  local hero, crate = out:match("(%S+)\t(%S+)")
  t.near(tonumber(hero), 0, 0.001)
  t.near(tonumber(crate), 0, 1)
end)

t.test("swarm is lost by a ship that keeps still, and its score is kept", function()
  local saves = t.folder()
  local score = play("swarm", "player.start() hands.wait_until(cs.ui.get_top)", saves):match("^Lost with (%d+) points")
  t.equal(play("swarm", "print(components.main:get_best())", saves), score .. "\n")
end)

t.test("puzzle is lost on the grass and in the sky, and then tried again", function()
  t.equal(play("puzzle", [[
    for number, cut in cg.sorted_pairs { [2] = { 4, 3 }, [4] = { 5 } } do
      components.main:play(number)
      local scene = components.scene
      for _, place in ipairs(cut) do
        player.cut(scene.children[place])
      end
      hands.wait_until(function() return scene.level.verdict end)
      print(scene.level.verdict)
      hands.wait(100)
      print(scene.alive, components.main.number, components.scene.level.verdict)
    end]]), "Bruised!\nfalse\t2\tnil\nBlown away!\nfalse\t4\tnil\n")
end)

t.test("puzzle offers the furthest level in a later run", function()
  local saves = t.folder()
  play("puzzle", "player.start() repeat player.act() until components.main.number == 2", saves)
  t.equal(play("puzzle", "hands.choose('2') print(components.scene.level.title)", saves), "2. Two ropes\n")
end)
