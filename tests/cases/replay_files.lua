-- The recording as a file: it outlives its game, and damage to it is an error. Also a fused game's crash log.
local recordings = require("recordings")
local shell = require("shell")
local t = require("cases")

local HEADER_SIZE, sealed = recordings.HEADER_SIZE, recordings.seal

-- With an id of its own, since other tests leave saves.
local GAME = recordings.game { ["conf.lua"] = "return { id = 'unsaved', width = 32, height = 24 }", ["main.lua"] = [[
  function component.update(component)
    component.time = os.time() + os.date("*t").year + cs.window.get_size() + #cs.save.list()
    cs.input.feed("mousepressed", 1.5, -2)
    cs.input.feed("gamepadaxis", 1, "leftx", 0.3)
    cs.input.feed("keypressed", "a")
  end]] }

local function play_bytes(bytes)
  return recordings.play(GAME, t.folder { ["f.replay"] = bytes } .. "/f.replay")
end

-- Runs a game until it has printed "now", then sends it a signal.
local function signal(name, words)
  return t.execute { "sh", "-c", ([[
    %s > out &
    until grep -q now out 2> /dev/null; do sleep 0.02; done
    kill -%s $!; wait $!; status=$?; cat out; exit $status]]):format(shell.join { t.binary, unpack(words) }, name),
    cwd = t.folder() }
end

for _, name in ipairs { "TERM", "KILL" } do
  t.test("a recording of a stuck script survives SIG" .. name, function()
    local source = [[
      function component.update()
        print(math.random(), os.clock())
        if cs.timing.step_count == 75 then print("now") %s end
      end]]
    local game, path = recordings.game { ["main.lua"] = source:format("while true do end") }, recordings.new_path()
    local recorded = signal(name, { game, "--headless", "--steps", 999, "--record", path })
    assert(recorded.status > 128)
    t.equal(signal("KILL", { game, "--headless", "--replay", path }).out, recorded.out)
    shell.write(game .. "/main.lua", source:format(""))
    local replayed = recordings.play(game, path)
    t.equal(t.succeeds(replayed), recorded.out)
    t.contains(replayed.err, "breaks off at step 75")
    shell.write(path, shell.read(path):sub(1, -4))
    t.fails_with(0, recordings.play(game, path), "breaks off at step 75")
  end)
end

t.test("a game that SIGTERM ends is replayed up to its on_quit", function()
  local game, path = recordings.game { ["main.lua"] = [[
    function component.update() print("now") end
    function component.on_quit() print("quit at", cs.timing.step_count) end]] }, recordings.new_path()
  local recorded = signal("TERM", { game, "--headless", "--record", path })
  t.contains(recorded.out, "quit at")
  t.equal(t.succeeds(recordings.play(game, path)), recorded.out)
end)

local whole = shell.read((recordings.make(GAME, 3)))

t.test("a damaged recording is refused before the game runs", function()
  t.succeeds(play_bytes(sealed(recordings.records(whole))))
  t.fails(recordings.play(GAME, GAME .. "/none"), "none: there is no such file")
  t.fails(recordings.play(GAME, GAME), "no such file")
  for _, bytes in ipairs { "", "os.exit(0)", "\27LJ" } do
    t.fails(play_bytes(bytes), "f.replay is not a recording")
  end
  for _, size in ipairs { 8, 15, HEADER_SIZE, 50, #whole - 1 } do
    t.fails(play_bytes(whole:sub(1, size)), "f.replay is damaged")
  end
  for place = 13, #whole, 17 do
    t.fails(play_bytes(whole:sub(1, place - 1) .. string.char((whole:byte(place) + 1) % 256) .. whole:sub(place + 1)),
      "f.replay is damaged")
  end
  t.fails(play_bytes(sealed("\6")), "damaged at byte 20")
  t.fails(play_bytes(sealed("\17" .. ("\14\9"):rep(100000))), "damaged at byte 20")
  t.fails(play_bytes(sealed(recordings.records(whole), 2)), "newer cgame")
end)

t.test("a recorded list of saves that is no list counts as empty", function()
  local records, count = recordings.records(whole):gsub("(saves: list\9\16)\6", "%1\9")
  t.equal(count, 1)
  t.fails_with(0, play_bytes(sealed(records)), "matches")
end)

t.test("an oversized recording is refused, and so is one that would fill the memory", function()
  local path = recordings.new_path()
  local function play(size)
    shell.must(shell.join { "truncate", "-s", size, path })
    return t.confined { t.binary, GAME, "--headless", "--replay", path }
  end
  shell.write(path, whole)
  t.fails(play("20G"), "larger than the limit of 256 MiB")
  local empty_tables = "\134\128\128\4" .. ("\9\6"):rep(2 ^ 20)
  shell.write(path, sealed(recordings.records(whole) .. "\131\2" .. empty_tables:rep(16)))
  t.fails(play("+0"), "damaged at byte " .. #whole)
end)

t.test("--record replaces only a recording, and only once the game has opened", function()
  t.fails(t.play(GAME, 1, "--record", GAME .. "/main.lua"), "main.lua exists and is not a recording")
  t.fails(t.play(GAME, 1, "--record", GAME), "is not a recording")
  t.fails(t.play(GAME, 1, "--record", GAME .. "/main.lua/f"), "main.lua")
  local path = t.folder { ["old é.replay"] = whole } .. "/old é.replay"
  t.fails(t.play({ ["conf.lua"] = "error('no')", ["main.lua"] = "" }, 1, "--record", path), "conf.lua:1: no")
  assert(shell.read(path) == whole)
  t.succeeds(t.play(GAME, 1, "--record", path))
  t.contains(recordings.play(GAME, path).err, "in 1 step")
end)

t.test("a full disk ends the recording, and not the game", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.update() math.random() end
    function component.on_quit() print(cs.timing.step_count) end]] }
  local path = recordings.new_path()
  local recorded = t.execute { "sh", "-c", "ulimit -f 2; exec " .. shell.join { t.binary, game, "--headless",
    "--steps", 500, "--record", path }, env = "MESA_SHADER_CACHE_DISABLE=true" }
  t.fails(recorded, "can't write any more of")
  t.equal(recorded.out, "500\n")
  t.fails_with(0, recordings.play(game, path), "breaks off")
end)

t.test("a fused game records, replays, and leaves a log of each crash", function()
  local game = recordings.game {
    ["conf.lua"] = "assert(cg.args[1] ~= 'early', 'too early') return { id = 'rocket', width = 32, height = 24 }",
    ["main.lua"] = "local function burn() error('boom ' .. cg.args[1]) end\n"
      .. "function component.update() if cg.args[1] and cs.timing.step_count == 3 then burn() end end",
  }
  local fused, data, path = t.folder() .. "/fused", t.folder(), recordings.new_path()
  local log = data .. "/rocket/crash.log"
  t.succeeds(t.cgame { "fuse", game, "-o", fused })
  local function run(...)
    return t.execute { fused, "--headless", "--steps", 5, env = "XDG_DATA_HOME=" .. data, ... }
  end
  t.succeeds(run())
  t.fails(t.cgame { game, "--headless", "--steps", 5, "--", "source", env = "XDG_DATA_HOME=" .. data }, "boom")
  assert(not shell.exists(log))
  t.fails(run("--record", path, "--", "one"), "boom one", log)
  t.contains(shell.read(log), "main.lua:1: boom one", "traceback:", "main.lua:2: in the function", "step: 3")
  t.fails(run("--", "two"), log)
  local both = shell.read(log)
  assert(both:find("boom two") < both:find("boom one"))
  t.fails(run("--replay", path), "boom one", "the same error")
  t.fails(recordings.play(game, path), "boom one", "the same error")
  t.equal(shell.read(log), both)
  t.fails(run("--", "early"), "too early", "crash.log")
  t.fails_with(2, run("--bot", "x.lua"), "no option --bot")
  shell.must(("rm %s && mkdir %s"):format(log, log))
  t.fails(run("--", "three"), "boom three", "could not be saved")
end)
