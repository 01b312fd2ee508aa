-- The Windows runtime, under wine. Runs with `make test-portable`.
local pictures = require("pictures")
local shell = require("shell")
local sounds = require("sounds")
local t = require("cases")
local wine = require("wine")

if not t.is_portable then
  return
end

local runtime = t.build .. "/cgame.exe"

local function fuse(game)
  local exe = t.folder({}, "Мои игры 遊") .. "/spél.exe"
  t.contains(t.succeeds(t.cgame { "fuse", game, "-o", exe, "--target", "windows" }), "for windows")
  return exe
end

local function play(files, ...)
  return wine.execute { fuse(t.folder(files, "räksmörgås")), "--headless", "--steps", 1, ... }
end

t.test("the .exe is small, opens no console, and needs only Windows's own DLLs", function()
  local exe = fuse(t.folder { ["main.lua"] = "" })
  assert(#shell.read(exe) <= 8e6)
  local headers = shell.must(shell.join { "x86_64-w64-mingw32-objdump", "-p", exe })
  t.contains(headers, "(Windows GUI)", "KERNEL32.dll")
  for name in headers:lower():gmatch("dll name: ([^.]*)") do
    t.contains(" advapi32 gdi32 imm32 kernel32 msvcrt ole32 oleaut32 setupapi shell32 user32 version winmm ",
      " " .. name .. " ")
  end
end)

t.test("the .exe holds the game's icon, fitted to each size", function()
  local game = t.folder { ["main.lua"] = "", ["conf.lua"] = "return { icon = 'a.png' }",
    ["a.png"] = t.fixture("arrow.png") }
  local exe, folder = fuse(game), t.folder()
  t.succeeds(t.execute { "wrestool", "--extract", "--type=14", "--output=all.ico", exe, cwd = folder })
  t.succeeds(t.execute { "icotool", "--extract", "all.ico", cwd = folder })
  t.equal(#shell.lines("ls " .. shell.quote(folder) .. "/*.png"), 7)
  local source, icon = pictures.load(game .. "/a.png"), pictures.load(folder .. "/all_7_256x256x32.png")
  local zoom = 256 / math.max(source.width, source.height)
  for y = 0, source.height - 1 do
    for x = 0, source.width - 1 do
      local icon_x, icon_y = 128 + (x + 0.5 - source.width / 2) * zoom, 128 + (y + 0.5 - source.height / 2) * zoom
      local expected, actual = { source:rgba(x, y) }, { icon:rgba(math.floor(icon_x), math.floor(icon_y)) }
      t.equal(expected[4] == 255 and actual or actual[4], expected[4] == 255 and expected or expected[4])
    end
  end
  os.remove(game .. "/a.png")
  t.fails(t.cgame { "fuse", game, "-o", exe }, "conf.lua: icon", "'a.png' is not in the game")
end)

wine.session(function()
  -- A frame rate on the screen would differ.
  for _, main in ipairs(shell.lines("grep -L get_fps assets/examples/*/main.lua")) do
    local game = main:match("^(.*)/")
    t.test(game .. " draws what it does on Linux", function()
      local exe = fuse(game)
      local folder = exe:match("^(.*)/")
      t.succeeds(wine.execute { exe, "--headless", "--steps", 20, "--seed", 1, "--screenshot", ".\\снимок.png",
        cwd = folder })
      local expected = pictures.screenshot(game, 20, "--seed", 1)
      t.equal(pictures.load(folder .. "/снимок.png"):count_differences(expected, 2), 0)
    end)
  end

  t.test("saves go under %APPDATA%, replace each other, and are read in the next run", function()
    local slot = "slöt/" .. ("long"):rep(42)
    local game = { ["main.lua"] = t.init [[
      local slot = cg.args[1]
      local count = (cs.save.read(slot) or { count = 0 }).count + 1
      assert(cs.save.write(slot, { count = count, text = "a\nb" }))
      assert(cs.save.write("other", {}) and cs.save.delete("other"))
      print(count, unpack(cs.save.list()))]] }
    for count = 1, 3 do
      t.equal(t.succeeds(play(game, "--", slot)), count .. "\t" .. slot .. "\n")
    end
    t.contains(shell.read(("%s/räksmörgås/%s.save.json"):format(wine.app_data, slot)), '"count"')
  end)

  t.test("a game gets its arguments as they were typed, and its own files by any name", function()
    local game = { ["main.lua"] = t.init [[
      local file = assert(io.open(cg.args[2], "wb"))
      file:write(cg.args[1], require("модуль"))
      file:close()]], ["модуль.lua"] = "return '!'" }
    local path = t.folder() .. "/日本.txt"
    t.succeeds(play(game, "--", 'é \\ "q"', path))
    t.equal(shell.read(path), 'é \\ "q"!')
  end)

  t.test("ffi.load finds a DLL beside the .exe", function()
    local exe = fuse(t.folder { ["main.lua"] = [[
      local ffi = require("ffi")
      ffi.cdef "int answer(void);"
      print(ffi.load("answer").answer())]] })
    local source = t.folder { ["answer.c"] = "int answer(void) { return 42; }" } .. "/answer.c"
    shell.must(shell.join { "x86_64-w64-mingw32-gcc", "-shared", source, "-o", exe:match("^.*/") .. "answer.dll" })
    t.equal(t.succeeds(wine.execute { exe, "--headless", "--steps", 1 }), "42\n")
  end)

  t.test("a run that was recorded on Linux replays", function()
    local game = t.folder { ["main.lua"] = [[
      function component.update(component, block)
        block.transform.x = math.random()
        print(block.transform.x, os.time(), cs.system.get_os())
      end]] }
    local recording = t.folder() .. "/запись.replay"
    local expected = t.succeeds(t.play(game, 30, "--record", recording))
    t.equal(t.succeeds(wine.execute { fuse(game), "--headless", "--replay", recording }), expected)
  end)

  t.test("errors name their line, and endless recursion through C ends with a message", function()
    t.fails(play { ["main.lua"] = t.init("error('boom')") }, "main.lua:2: boom")
    t.fails(play { ["main.lua"] = "local function f() ('a'):gsub('.', f) end f()" }, "stack overflow")
  end)

  t.test("a game with an icon opens a window, and gets keys", function()
    local exe = fuse(t.folder { ["a.png"] = t.fixture("arrow.png"),
      ["conf.lua"] = "return { title = 'portable-test', icon = 'a.png' }",
      ["main.lua"] = "function component.on_keypressed(_, _, _, key) print(key) cs.game.quit(7) end" })
    local result = wine.script(([[
      wine %s &
      game=$!
      until window=$(xdotool search --onlyvisible --name portable-test 2> /dev/null); do sleep 0.1; done
      while xdotool windowfocus "$window" key q 2> /dev/null; do sleep 0.1; done
      wait $game]]):format(shell.quote(exe)))
    t.equal({ result.status, result.out:sub(1, 2) }, { 7, "q\n" })
  end)

  t.test("each kind of sound file is heard", function()
    for _, name in ipairs { "example.wav", "example.ogg", "example.mp3", "example.flac" } do
      local folder = t.folder()
      local exe = fuse(t.folder { [name] = t.fixture(name), ["main.lua"] = ([[
        local voice = cs.audio.music(%q, { loop = false })
        function component.update() return voice.ended and cs.game.quit() end]]):format(name) })
      local env = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=mix.raw"
      t.succeeds(wine.execute { exe, "--headless", cwd = folder, env = env })
      t.near(sounds.load(folder .. "/mix.raw"):frequency(0.02, 0.15), 440, 1)
    end
  end)

  for _, path in ipairs(shell.lines("ls tests/specs/spec/*.lua")) do
    local spec = path:match("([^/]*)%.lua$")
    t.group = "cases/portable_windows: " .. spec
    t.relay(wine.execute { runtime, "tests/specs", "--headless", "--steps", "1000000", "--", spec })
  end
end)
