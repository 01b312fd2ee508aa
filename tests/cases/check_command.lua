local checking = require("checking")
local shell = require("shell")
local t = require("cases")

for _, main in ipairs(shell.lines("ls assets/examples/*/main.lua assets/template/main.lua bench/scenes/*/main.lua")) do
  t.test("nothing is found in " .. main:match("(.*)/"), function()
    t.equal(t.succeeds(t.cgame { "check", main:match("(.*)/") }), "")
  end)
end

t.test("findings are sorted lines on stdout", function()
  local game = t.folder { ["main.lua"] = t.init("b()\na()"), ["components/a.lua"] = t.init("cs.draw.lien()") }
  local expected = "components/a.lua:2: cs.draw has no 'lien'; did you mean 'line'?\n"
    .. "main.lua:2: reading the undeclared global 'b'; make it local, or declare it with _G.b = ...\n"
    .. "main.lua:3: reading the undeclared global 'a'; make it local, or declare it with _G.a = ...\n"
  local result = t.cgame { "check", game }
  t.equal({ result.status, result.out, result.err }, { 1, expected, "" })
  t.fails_with(2, t.cgame { "check" }, "name a game")
  t.fails(t.cgame { "check", t.folder() }, "there is no main.lua")
end)

t.test("a build has no source to check", function()
  local archive = t.folder() .. "/game.cgame"
  t.succeeds(t.cgame { "build", "assets/template", "-o", archive })
  t.fails(t.cgame { "check", archive }, "check the folder that it was built from")
end)

t.test("of a one-file game, only what it uses is checked", function()
  local folder = t.folder {
    ["toy.lua"] = t.init("require('helper') block:spawn('rock')"), ["helper.lua"] = "return cs.drwa",
    ["blocks/rock.lua"] = "return { sprit = {} }", ["other.lua"] = "syntax error", ["blocks/other.lua"] = "return 1",
  }
  t.equal(t.cgame { "check", folder .. "/toy.lua" }.out:gsub(": [^\n]*", "") .. "", "blocks/rock.lua:1\nhelper.lua:1\n")
end)

local SYNTAX = [==[
#!/usr/bin/env cgame
--[=[ a comment with ]] and cs.nothing
]=] local text = [[
"--]] .. 'it\'s \z
   "so"' .. "a\\" .. "line\
break\x41\u{48}"; local größe, big = 0x1p-2 + 1e+3 - .5 ^ -2, 1ULL
for n = 1, 2 do if n == 1 then goto next else print(#text, not n, größe, big, ...) end ::next:: end
while false do break end
local t = { [1] = 1; f = function(...) return end, "ü" } t.f "a" t.f {} t:f() ;(t.f)()
function component.init() cs.draw.größe() end -- ! cs.draw has no 'größe'
]==]

t.test("all of Lua's syntax is read, with any line ends and a byte order mark", function()
  checking.expect {
    ["components/unix.lua"] = SYNTAX,
    ["components/windows.lua"] = "\239\187\191" .. SYNTAX:gsub("\n", "\r\n"),
    ["components/old mac.lua"] = SYNTAX:gsub("\n", "\r"),
    ["données/é.lua"] = "return {} -- caf\233",
  }
end)

t.test("a comment has a line or a file ignored", function()
  checking.expect {
    ["vendored.lua"] = "-- check: ignore file\nreturn function() cs.nothing() end",
    ["main.lua"] = t.init [[
      cs.image.load("made_later.png") -- check: ignore
      cs.image.load("a.png") -- ! 'a.png'
      -- check: ignore
      cs.image.load("b.png")
      print("-- check: ignore", cs.nothing) -- ! cs.nothing]],
  }
end)

t.test("files' bodies run, with no saves and no output, and nothing else does", function()
  local saves = t.folder()
  local result = t.cgame { "check", env = "XDG_DATA_HOME=" .. saves, t.folder {
    ["systems/best.lua"] = "print('a') assert(not cs.save.read('a') and cs.save.write('a', {})) return {}",
    ["components/made.lua"] = "component.props = {} for n = 1, 2 do component.props['slot' .. n] = n end",
    ["main.lua"] = t.init("block:spawn { made = { slot2 = 1 } } error('it ran')"),
  } }
  t.equal({ result.status, result.out, shell.lines("find " .. saves .. " -mindepth 1") }, { 0, "", {} })
end)

t.test("bodies that never end or that exit, and code that is deep, long or circular", function()
  checking.expect {
    ["systems/endless.lua"] = "while true do end -- ! has not ended",
    ["systems/leaves.lua"] = "os.exit(0) -- ! os.exit",
    ["a.lua"] = "local b = require('b') return { a = b.a }", ["b.lua"] = "return { a = require('a').a }",
    ["tiles.lua"] = "return { " .. ("1, "):rep(100000) .. "\ncs.nothing, 1, } -- ! cs.nothing",
    ["long.lua"] = "local a = 1 return a" .. (" + a"):rep(20000) .. ", a" .. (" and a"):rep(5000),
    ["main.lua"] = [[
      local function tree(n) return { tree(n - 1), tree(n - 2), name = "a" .. n } end
      local function name(n) return name(n .. "a") .. name(n .. "b") end
      function component.init(component, block)
        local itself = {}
        itself[1] = itself
        block:spawn(tree(3)) block:spawn(itself) cs.image.load(name("a")) cs.image.load(require("a").a)
      end]],
  }
end)
