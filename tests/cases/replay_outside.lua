-- What reaches a game other than by events must repeat, and a replay must leave the machine as it was.
local recordings = require("recordings")
local shell = require("shell")
local t = require("cases")

local function snapshot(folder)
  return shell.must(("cd %s && find . | sort && find . -type f | sort | xargs -r cat"):format(shell.quote(folder)))
end

t.test("clocks, the window, the environment and the collector answer as they did", function()
  local game = recordings.game {
    ["conf.lua"] = "return { width = 32, height = 24, rate = tonumber(os.getenv('RATE')) }",
    ["main.lua"] = [[
      function component.update(component, block, parent, dt)
        for _ = 1, 100 do component.sum = (component.sum or 0) + cs.timing.get_time() + os.clock() end
        print(dt, cs.timing.get_fps(), os.time(), require("os").date(), os.date("*t").hour, collectgarbage("count"))
        print(cs.debug.stats().lua_bytes, cs.window.set_clipboard("x" .. os.clock()), cs.window.get_clipboard())
        print(cs.window.set_fullscreen(true), cs.window.is_fullscreen(), cs.system.open_url("no:such"))
        print(pcall(function() cs.window.set_clipboard({}) end))
      end]],
  }
  local path = recordings.new_path()
  local recorded = t.cgame { game, "--headless", "--steps", 5, "--record", path, env = "RATE=50 TZ=UTC-5" }
  recordings.repeats(recordings.play(game, path), recorded)
  t.contains(recorded.out, "0.02\t", "false\tmain.lua:6: ")
end)

t.test("pairs has the same order each time", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.update(component, block)
      local map = { 1, 2, [true] = 3, [0.5] = 4, [block] = 5, [component] = nil }
      for index = 1, 30 do map["key" .. index], map[block:spawn {}] = index, -index end
      for key, value in pairs(map) do
        map.key9, map[key] = nil, nil
        io.write(value, " ")
      end
      assert(next(map) == nil and not pcall(pairs, 1))
    end]] }
  local path, recorded = recordings.make(game, 3)
  t.contains(recorded.out, "4 1 2 1 10 11 ", " 7 8 3 5 -1 -2 -3 ")
  recordings.repeats(recordings.play(game, path), recorded)
end)

local SAVER = [[
  function component.update()
    local step = cs.timing.step_count
    if step == 1 then
      local count = (cs.save.read("count") or { 0 })[1]
      print(count, table.concat(cs.save.list(), " "), cs.save.read_file("raw"), cs.save.read("broken"))
      assert(cs.save.write("count", { count + 1 }) and cs.save.write("deep/new", { ("big"):rep(9000) }))
      assert(cs.save.write_file("raw", "run " .. count) and cs.save.delete("doomed"))
      print(cs.save.write("../out", {}))
    elseif step == 2 then
      print(cs.save.read("count")[1], #cs.save.read("deep/new")[1], cs.save.read_file("raw"), cs.save.read("doomed"))
      print(table.concat(cs.save.list(), " "))
      local file = assert(io.open(cs.save.get_folder() .. "raw", "a"))
      print(file:write(" and more"), io.type(file), file:close(), io.type(file), pcall(file.read, file))
      print(cs.save.read_file("raw"))
      for line in io.lines(cs.save.get_folder() .. "raw") do print(line) end
      for start, rest in io.lines(cs.save.get_folder() .. "raw", 1, "*l") do print(start, #rest) end
      print(os.rename(cs.save.get_folder() .. "raw", cs.save.get_folder() .. "moved"), io.open("/no/such/file"))
    end
  end
  function component.on_quit() cs.save.write("last", {}) end]]

t.test("a replay reads the saves that the recording did, and its own, and writes none", function()
  local game, data = recordings.game { ["main.lua"] = SAVER }, t.folder()
  local env, path = "XDG_DATA_HOME=" .. data, recordings.new_path()
  t.succeeds(t.cgame { t.folder { ["main.lua"] = [[
    cs.save.write("count", { 41 }) cs.save.write("doomed", {}) cs.save.write_file("raw", "\0\255")
    cs.save.write("broken", { 1 }) cs.save.write("broken", { 2 }) cs.save.write_file("broken.save.json", "{")]] },
    "--headless", "--steps", 0, env = env })
  local recorded = t.cgame { game, "--headless", "--steps", 2, "--record", path, env = env }
  t.contains(t.succeeds(recorded), "41\tbroken count doomed\t\0\255\t", "recovered", "42\t27000\trun 41\tnil\tmissing",
    "broken count deep/new\n", "closed file", "run 41 and more\nrun 41 and more\n")
  recorded.out = recorded.out:gsub("table: 0x%x+", "")
  assert(#shell.read(path) < 5000, "what the game wrote itself is not in the recording")
  for _, folder in ipairs { data, t.folder() } do
    local before = snapshot(folder)
    local replayed = t.cgame { game, "--headless", "--replay", path, env = "XDG_DATA_HOME=" .. folder }
    replayed.out = replayed.out:gsub("table: 0x%x+", "")
    recordings.repeats(replayed, recorded)
    t.equal(snapshot(folder), before)
  end
end)

t.test("a save with timers and contacts opens while a run is recorded", function()
  local game = recordings.game { ["main.lua"] = [[
    function component.init(component, block)
      local saved = cs.save.read("level")
      local level = block:spawn(saved or { name = "level", keeper = {}, collider = {}, { collider = {} } })
      level.keeper.timer = level.keeper.timer or cs.timer.after(level, 5, "destroy")
      print(saved ~= nil, level.keeper.timer:get_remaining() < 5)
    end
    function component.on_quit(component, block) assert(cs.save.write("level", block.level)) end]],
    ["components/keeper.lua"] = "" }
  local env = "XDG_DATA_HOME=" .. t.folder()
  t.equal(t.succeeds(t.cgame { game, "--headless", "--steps", 5, env = env }), "false\tfalse\n")
  local recorded = t.cgame { game, "--headless", "--steps", 5, "--record", recordings.new_path(), env = env }
  t.equal(t.succeeds(recorded), "true\ttrue\n")
end)

t.test("a game that has changed since its recording still reads back its own saves, and writes none", function()
  local game, data = recordings.game { ["main.lua"] = "cs.save.read('a')" }, t.folder()
  local path = recordings.make(game, 1)
  shell.write(game .. "/main.lua", ([[
    print(cs.save.read("a"), cs.save.write("a", { 5 }), cs.save.read("a")[1], cs.save.list()[1], cs.save.read("b"))
    io.output(%q) io.write("text") io.close() os.execute("touch " .. %q)]]):format(data .. "/x", data .. "/y"))
  local replayed = t.cgame { game, "--headless", "--replay", path, env = "XDG_DATA_HOME=" .. data }
  t.contains(t.succeeds(replayed), "nil\ttrue\t5\ta\tnil\tmissing")
  t.equal(snapshot(data), ".\n")
end)

t.test("sounds end at the steps at which they did on the device", function()
  local game = recordings.game {
    ["example.ogg"] = t.fixture("example.ogg"),
    ["main.lua"] = [[
      function component.init(component, block)
        component.voice = cs.audio.play("example.ogg")
        block:add("sound", { clip = "example.ogg", pitch = 1.5 })
        cs.audio.music("example.ogg", { loop = false })
        cs.audio.fade(0.5, 0.1)
      end
      function component.update(component, block)
        local voice, sound, music = component.voice, block.sound, cs.audio.get_music()
        print(voice.playing, voice.position, sound.playing, sound.position, music and music.position,
          cs.audio.count(), cs.audio.get_volume())
        if voice.ended and not sound.playing and not music then cs.game.quit() end
      end]],
  }
  local path = recordings.new_path()
  local recorded = t.cgame { game, "--headless", "--record", path,
    env = "SDL_AUDIODRIVER=disk SDL_DISKAUDIODELAY=8 SDL_DISKAUDIOFILE=" .. t.folder() .. "/mix.raw" }
  recordings.repeats(recordings.play(game, path), recorded)
end)
