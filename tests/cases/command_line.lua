local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local COUNTER = [[
local steps, frames = 0, 0
function component.update() steps = steps + 1 end
function component.draw() frames = frames + 1 end
function component.on_quit() print(steps, frames) end
]]

t.test("--help and --version", function()
  t.contains(t.succeeds(t.cgame { "--help" }), "usage: cgame GAME", "--headless", "cgame fuse")
  t.contains(t.succeeds(t.cgame { "build", "--help" }), "usage:")
  assert(t.succeeds(t.cgame { "--version" }):find("^cgame %d+%.%d+%.%d+"))
end)

t.test("a wrong command line exits with 2", function()
  t.fails_with(2, t.cgame {}, "name a game", "usage:")
  t.fails_with(2, t.cgame { "game", "--headles" }, "did you mean '--headless'")
  t.fails_with(2, t.cgame { "game", "--steps" }, "--steps needs")
  t.fails_with(2, t.cgame { "game", "--steps", "-1" }, "--steps needs")
  t.fails_with(2, t.cgame { "game", "other" }, "one game too many")
  t.fails_with(2, t.cgame { "build", "game" }, "-o")
  t.fails_with(2, t.cgame { "bench" }, "name one game")
end)

t.test("--steps runs that many steps, with a frame after each", function()
  t.equal(t.succeeds(t.play({ ["main.lua"] = COUNTER }, 7)), "7\t7\n")
  t.equal(t.succeeds(t.play({ ["main.lua"] = COUNTER }, 0)), "0\t1\n")
end)

t.test("--seed repeats a run, and runs differ without it", function()
  local game = t.folder { ["main.lua"] = "print(math.random())" }
  local first = t.succeeds(t.play(game, 1, "--seed", 5))
  t.equal(t.succeeds(t.play(game, 1, "--seed=5")), first)
  assert(t.succeeds(t.play(game, 1, "--seed", 6)) ~= first)
  assert(t.succeeds(t.play(game)) ~= t.succeeds(t.play(game)))
end)

t.test("--no-jit interprets, and draws the same", function()
  local game = t.folder { ["main.lua"] = "print((jit.status()))" }
  t.equal({ t.play(game).out, t.play(game, 1, "--no-jit").out }, { "true\n", "false\n" })
  local compiled = pictures.screenshot("bench/scenes/blocks", 5, "--", 500)
  t.equal(pictures.screenshot("bench/scenes/blocks", 5, "--no-jit", "--", 500):count_differences(compiled, 0), 0)
end)

t.test("what follows -- is the game's", function()
  local game = { ["main.lua"] = "print(table.concat(cg.args, '|'))" }
  t.equal(t.succeeds(t.play(game, 1, "--", "--help", "two words")), "--help|two words\n")
end)

t.test("cs.game.quit gives the status, and on_quit may refuse it", function()
  local result = t.cgame { t.folder { ["main.lua"] = [[
    function component.update() cs.game.quit(3) end
    function component.on_quit() print(cs.timing.step_count) return cs.timing.step_count < 2 end
  ]] }, "--headless" }
  t.equal({ result.status, result.out }, { 3, "1\n2\n" })
end)

t.test("a paused script still hears that the game ends", function()
  t.equal(t.succeeds(t.play({ ["main.lua"] = COUNTER .. t.init("cs.timing.set_paused(true)") }, 2)), "0\t2\n")
end)

t.test("one file is a game, whose neighbours are only modules and assets", function()
  local folder = t.folder {
    ["demo.lua"] = "print(require('words'), cs.game.id)",
    ["words.lua"] = "return 'hello'",
    ["conf.lua"] = "error('not this one')",
  }
  t.equal(t.succeeds(t.cgame { "demo.lua", "--headless", "--steps", 1, cwd = folder }), "hello\tdemo\n")
end)

t.test("a window needs a display", function()
  local game = t.folder { ["main.lua"] = "" }
  t.fails(t.cgame { game, env = "XDG_RUNTIME_DIR=" .. game }, "no display", "--headless")
end)

t.test("a screenshot that can't be written is an error", function()
  t.fails(t.play({ ["main.lua"] = "" }, 1, "--screenshot", t.folder() .. "/none/a.png"), "none/a.png")
end)

-- Sends the signal once the game has printed something.
local function interrupt(signal, main)
  local folder = t.folder { ["main.lua"] = main, out = "" }
  return t.execute { "sh", "-c", ([[
    %s . --headless > out & game=$!
    until [ -s out ]; do sleep 0.05; done
    kill -%s $game; wait $game; status=$?; cat out; exit $status]]):format(shell.quote(t.binary), signal),
    cwd = folder }
end

t.test("Ctrl-C and SIGTERM end a compiled loop", function()
  local stuck = t.init("print('stuck') while true do end")
  t.equal(interrupt("INT", stuck).status, 130)
  t.equal(interrupt("TERM", stuck).status, 143)
end)

t.test("an interrupted game gets on_quit, and can't refuse", function()
  local result = interrupt("TERM", [[
    function component.update() if cs.timing.step_count == 5 then print("running") end end
    function component.on_quit() print("saved") return true end]])
  t.equal({ result.status, result.out }, { 143, "running\nsaved\n" })
end)

t.test("bench prints a table, or JSON that the game's own output stays out of", function()
  local game = t.folder { ["main.lua"] = [[
    print("chatter")
    function component.update(component) component.litter = ("x"):rep(5000 + cs.timing.step_count) end
    function component.draw_screen() cs.draw.text("hello") end]] }
  t.contains(t.succeeds(t.cgame { "bench", game, "--steps", 20 }), "FPS", "median ms", "p99 ms", "Lua B/frame", game)
  local json = t.succeeds(t.cgame { "bench", game, game, "--json", "--steps", 20 })
  t.lacks(json, "chatter")
  t.contains(json, '"frames": 20', '"draw_calls": 1,', '"fps"', '"mean_ms"', '"update_ms"', '"draw_ms"')
  t.equal(select(2, json:gsub('"game"', "")), 2)
  assert(tonumber(json:match('"lua_bytes_per_frame": ([%d.]+)')) > 5000)
  t.fails(t.cgame { "bench", t.folder { ["main.lua"] = "error('broken')" } }, "main.lua:1: broken")
  t.fails(t.cgame { "bench", t.folder { ["main.lua"] = "os.execute('kill -9 $PPID')" } }, "ended abruptly")
end)
