local t = require("cases")

t.test("no game, or no main.lua", function()
  t.fails(t.play(t.folder() .. "/nowhere"), "nowhere: there is no such folder")
  t.fails(t.play {}, "there is no main.lua")
  t.fails(t.play { ["Main.lua"] = "" }, "letter case", "Main.lua")
end)

t.test("a syntax error gives the file and line", function()
  t.fails(t.play { ["main.lua"] = "", ["components/a.lua"] = "\n\nlocal = 1" }, "components/a.lua:3:")
end)

t.test("a runtime error gives the file, line, block and the scripts' own frames", function()
  local result = t.play({
    ["main.lua"] = t.init("block:spawn { name = 'level', { name = 'hero', health = {} } }"),
    ["components/health.lua"] = "local hurt = require('hurt')\nfunction component.update()\n hurt()\nend",
    ["hurt.lua"] = "return function()\n local armour\n return armour.weight + 1\nend",
  }, 2)
  t.fails(result, "hurt.lua:3: attempt to index", "in health.update of block /level/hero", "components/health.lua:3")
  t.lacks(result.err, "[cgame]")
  t.lacks(result.err, "[C]")
end)

t.test("an error in a nested init names the inner block, and both scripts", function()
  t.fails(t.play {
    ["main.lua"] = t.init("block:spawn { name = 'hero', health = {} }"),
    ["components/health.lua"] = t.init("error({})"),
  }, "components/health.lua:2: an error whose value is a table", "in health.init of block /hero", "main.lua:2")
end)

t.test("using a name that a block lacks suggests the real one", function()
  t.fails(t.play { ["main.lua"] = t.init("block.transfrom.x = 1") }, "main.lua:2:", "did you mean 'transform'")
  local result = t.play { ["main.lua"] = t.init("local top top.x = 1") }
  t.fails(result, "local 'top'")
  t.lacks(result.err, "did you mean")
end)

t.test("an emitter that would destroy the root says so", function()
  local emit = 'block:add("particles", { rate = 0, burst = 1, lifetime = 0.02, auto_destroy = true })'
  t.fails(t.play({ ["main.lua"] = t.init(emit) }, 5), "particles.auto_destroy: the root")
end)

t.test("endless recursion is an error", function()
  -- At some depths LuaJIT has no room left to look for the line.
  local messages = ""
  for _, call in ipairs { "f()", "local shift = 1 f()" } do
    local game = { ["main.lua"] = "local function f() return 1 + f() end\n" .. t.init(call) }
    for _, result in ipairs { t.play(game), t.play(game, 1, "--no-jit") } do
      t.fails(result, "stack overflow", "main.init")
      messages = messages .. result.err
    end
  end
  t.contains(messages, "main.lua:1:")
  t.fails(t.play { ["main.lua"] = "local function f() return (('a'):gsub('a', f)) end f()" }, "stack overflow")
  t.fails(t.play { ["main.lua"] = "local function f() coroutine.wrap(f)() end f()" }, "stack overflow")
  t.fails(t.play {
    ["main.lua"] = t.init("block:spawn { again = {} }"),
    ["components/again.lua"] = t.init("parent:spawn { again = {} }"),
  }, "stack overflow")
end)

t.test("running out of memory is an error", function()
  local hoard = "local list = {} for i = 1, 1e9 do list[i] = require('table.new')(1e7, 0) end"
  t.fails(t.play { ["main.lua"] = t.init(hoard) }, "out of memory", "in main.init")
end)

t.test("scripts' globals are strict, and modules' are not", function()
  t.fails(t.play { ["main.lua"] = "\nscore = 1" }, "main.lua:2:", "undeclared global 'score'", "_G.score")
  t.fails(t.play { ["main.lua"] = t.init("pritn(1)") }, "main.lua:2:", "did you mean 'print'")
  t.fails(t.play { ["main.lua"] = "", ["systems/a.lua"] = "return { x }" }, "systems/a.lua:1:", "undeclared")
  t.fails(t.play { ["main.lua"] = t.init("block:spawn('a')"), ["blocks/a.lua"] = "return { x }" }, "blocks/a.lua:1:")
  t.equal(t.succeeds(t.play {
    ["main.lua"] = [[
      _G.score, _G.nothing = 1, nil
      score = score + 1
      require("library")
      print(score, nothing, made_by_library, cs.debug.stats().globals)]],
    ["library.lua"] = "made_by_library = not_there or score",
  }), "2\tnil\t2\t2\n")
end)

t.test("conf.lua is checked", function()
  local function fails(conf, ...)
    t.fails(t.play { ["main.lua"] = "", ["conf.lua"] = conf }, "conf.lua", ...)
  end
  fails("return { widht = 100 }", "did you mean 'width'")
  fails("return { width = '100' }", "width must be a whole number")
  fails("return { scale = 'intger' }", "did you mean 'integer'")
  fails("return { id = '../up' }", "name of a folder")
  fails("return { rate = 0 }", "from 1 to 1000")
  fails("title = 'a'", "undeclared global")
  fails("", "must return a table")
end)

t.test("a script's declarations are checked", function()
  local function fails(path, source, ...)
    t.fails(t.play { ["main.lua"] = "", [path] = source }, path, ...)
  end
  fails("components/a.lua", "component.update = 5", "must be a function")
  fails("components/a.lua", "component.props = { block = 1 }", "name of a property")
  fails("components/a.lua", "component.props = { jump = 1 } function component.jump() end", "both")
  fails("components/a.lua", "component = {}", "do not replace")
  fails("components/parent.lua", "", "rename the file")
  fails("systems/a.lua", "", "must return a table")
  fails("systems/a.lua", "return { cs.a }", "still loading")
end)

t.test("a game whose own kind is named transform can spawn many blocks", function()
  t.equal(t.succeeds(t.play {
    ["components/transform.lua"] = "component.props = { size = 1 }",
    ["main.lua"] = t.init("for _ = 1, 5000 do block:spawn {} end print(#block.children)"),
  }), "5000\n")
end)
