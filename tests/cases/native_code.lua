-- A game's own native code: C systems, which the sanitized build has, and libraries for the FFI.
local shell = require("shell")
local t = require("cases")

local FLOCK = "assets/c-system"

if t.is_sanitized then
  t.test("the example's C system flies, and is saved between runs", function()
    local game = t.folder()
    shell.must(shell.join { "cp", "-r", FLOCK .. "/.", game })
    shell.write(game .. "/main.lua", shell.read(game .. "/main.lua") .. [[
      function component.late_update(component, block)
        local bird = block.birds.children[1]
        print(bird.flock.speed == 7, cs.flock.count_near(0, 0, 1000), bird.transform.x % 1 > 0)
        cs.flock.set_speed(bird, 7)
        assert(select(2, pcall(bird.flock.steer, bird.flock, 0, 0, 2)):find("share must be from 0 to 1"))
      end]])
    t.equal(t.succeeds(t.play(game, 1, "--seed", 1)), "false\t400\ttrue\n")
    t.equal(t.succeeds(t.play(game, 1)), "true\t400\ttrue\n")
  end)

  t.test("its names reach the stubs, and its source is not shipped", function()
    t.contains(t.succeeds(t.cgame { "api", "--stubs" }), "function cs.flock.count_near(", "function Flock:steer(")
    local output = t.folder()
    t.succeeds(t.cgame { "build", FLOCK, "-o", output })
    t.equal(shell.lines("ls " .. output), { "bird.png", "cgame.manifest", "conf.lua", "main.lua" })
    t.succeeds(t.play(output))
  end)
else
  t.test("a cgame without a game's C systems neither runs nor ships it", function()
    t.fails(t.play(FLOCK), "systems/flock.h", "make EXTRA_SYSTEMS=")
    t.fails(t.cgame { "fuse", FLOCK, "-o", t.folder() .. "/flock" }, "systems/flock.h")
  end)
end

local function library(answer)
  local folder = t.folder { ["answer.c"] = ("int answer(void) { return %d; }"):format(answer) }
  shell.must(shell.join { "cc", "-shared", "-fPIC", folder .. "/answer.c", "-o", folder .. "/answer" })
  return shell.read(folder .. "/answer")
end

local function asking(...)
  return ([[
    local ffi = require("ffi")
    ffi.cdef "int answer(void);"
    for _, name in ipairs { "%s" } do print(ffi.load(name).answer()) end]]):format(table.concat({ ... }, '", "'))
end

local ONE, TWO = library(1), library(2)

t.test("ffi.load finds a library in the game's folder", function()
  local main = asking("answer", "libanswer.so", "./libanswer.so", "lib/other")
  local game = t.folder({ ["main.lua"] = main, ["libanswer.so"] = ONE, ["lib/other.so"] = TWO }, "my gämé")
  t.equal(t.succeeds(t.play(game)), "1\n1\n1\n2\n")
end)

t.test("ffi.load finds a library beside a fused game or an archive, however it is started", function()
  local game = t.folder { ["main.lua"] = asking("answer"), ["libanswer.so"] = ONE }
  local home, links = t.folder({}, "my gämé"), t.folder()
  t.succeeds(t.cgame { "fuse", game, "-o", home .. "/game" })
  t.succeeds(t.cgame { "build", game, "-o", home .. "/game.cgame" })
  shell.must(shell.join { "ln", "-s", home .. "/game", links .. "/link" })
  local fused = { "./link", "--headless", "--steps", 1, cwd = links }
  t.fails(t.execute(fused), "main.lua:3", "inside an archive", "my gämé/libanswer.so")
  shell.write(home .. "/libanswer.so", TWO)
  t.equal(t.succeeds(t.execute(fused)), "2\n")
  t.equal(t.succeeds(t.play(home .. "/game.cgame")), "2\n")
end)

t.test("ffi.load still finds the machine's libraries, and names what it can't load", function()
  local main = 'local ffi = require("ffi") ffi.cdef "double cbrt(double);" print(ffi.load("libm.so.6").cbrt(8))'
  t.equal(t.succeeds(t.play { ["main.lua"] = main }), "2\n")
  t.fails(t.play { ["main.lua"] = asking("absent") }, "main.lua:3", "libabsent.so")
  t.fails(t.play { ["main.lua"] = asking("broken"), ["libbroken.so"] = "text" }, "main.lua:3", "libbroken.so")
end)
