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

t.test("a loop over numbers too large to count is no trouble", function()
  checking.expect { ["main.lua"] = t.init("for n = 1e17, 1e17 do print(n) end for n = 1e999, 1e999 do print(n) end") }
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
    ["conf.lua"] = "return { title = assert(cg.args[1]) }",
    ["systems/best.lua"] = "print('a') assert(not cs.save.read('a') and cs.save.write('a', {})) return {}",
    ["components/made.lua"] = "component.props = {} for n = 1, 2 do component.props['slot' .. n] = n end",
    ["main.lua"] = t.init("block:spawn { made = { slot2 = 1 } } error('it ran')"),
  }, "--", "an argument" }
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

t.test("a game in other styles, which runs, has no findings", function()
  local files = {
    ["lib/class.lua"] = [[
      local Object = {}
      Object.__index = Object
      function Object:extend()
        local class = {}
        for key, value in pairs(self) do if key:find("__") == 1 then class[key] = value end end
        class.__index, class.super = class, self
        return setmetatable(class, self)
      end
      function Object:__call(...) local object = setmetatable({}, self) object:new(...) return object end
      function Object.debug_draw() love.graphics.print("a") end
      return Object]],
    ["lib/tools.lua"] = [[
      local unpack = table.unpack or unpack
      local tools = {}
      function tools.merge(into, from) for key, value in pairs(from) do into[key] = value end return into end
      function tools.export(names) for name, value in pairs(names) do _G[name] = value end end
      function tools.each(list, action) for _, item in ipairs(list) do action(item) end end
      function math.clamp(x, low, high) return math.max(low, math.min(high, x)) end
      function string:shout() return self:upper(), unpack {} end
      return tools]],
    ["spawner.lua"] = [[
      local Spawner = require("lib.class"):extend()
      function Spawner:new(block) self.block = block end
      function Spawner:spawn(what) return self.block:spawn { name = what, health = { most = 2 } } end
      return Spawner]],
    ["mixins/hurtable.lua"] = [[
      return function(component)
        component.props = { most = 3 }
        function component.init(component) component.left = component.most end
        function component:hurt(amount) self.left = self.left - amount self.block:send("on_hurt") end
      end]],
    ["components/health.lua"] = "require('mixins.hurtable')(component)",
    ["components/player.lua"] = [[
      local tools = require("lib.tools")
      local STATES = { idle = {}, run = { sound = "sounds/jump.wav" } }
      component.props = { state = "idle", skin = "ship", weapon = "none" }
      function component.init(component, block)
        tools.merge(component, { coins = 0, greet = function() end })
        for n = 1, 2 do component["slot" .. n] = n end
        component.greet()
        block:add("sprite", { image = "images/" .. component.skin .. ".png" })
      end
      function component.update(component, block, parent, dt)
        component["on_" .. component.state](component)
        local sound = STATES[component.state].sound
        if sound then cs.audio.play(sound) end
        if component.weapon ~= "none" then block:spawn(component.weapon) end
        component.coins = component.coins + component.slot1
      end
      function component.on_idle() end
      function component.on_run() end
      function component.on_collided() end]],
    ["systems/camera.lua"] = "return { shake = function(amount) return amount end }",
    ["systems/events.lua"] = "return setmetatable({}, { __index = function() return function() end end })",
    ["systems/state.lua"] = "return { skin = '' }",
    ["blocks/shared.lua"] = "return { colours = { '#ff0000' } }",
    ["blocks/hero.lua"] = [[
      local shared = require("blocks.shared")
      return { sprite = { image = "images/" .. cs.state.skin .. ".png", color = shared.colours[1] } }]],
    ["main.lua"] = [[
      local tools, Spawner = require("lib.tools"), require("spawner")
      local function place(thing, x)
        if type(thing) == "table" and thing.transform then thing.transform.x = x else thing.x = x end
      end
      function component.init(component, block)
        tools.export { GRAVITY = 9 }
        cs.state.skin, cs.state.world = "ship", block:spawn { name = "player", player = {}, { name = "sound" } }
        local goblin = Spawner(block):spawn("goblin")
        goblin.health:hurt(1)
        cs.health.hurt(goblin, GRAVITY)
        place(goblin, 1) place({}, 2)
        block.player.transform.x, components.player.player.coins, block.player.sound.visible = 1, 2, false
        block.player:spawn("hero")
        cs.events.anything(cs.camera.shake("a lot"), math.clamp(1, 2, 3), string.shout("a"), cs.state.world.name)
        tools.each({ "left", "right" }, function(name) cs.input.bind(name, name) end)
        for _, name in ipairs { "up", "down" } do cs.input.bind("go_" .. name, name) end
        local size = { 1, 2 }
        size[3], size[4] = 3, 4
        block:spawn { sprite = { region = size } }
        local tint = {}
        table.insert(tint, 1) table.insert(tint, 1) table.insert(tint, 1)
        block:spawn { sprite = { color = tint } }
        local corners = {}
        for n = 1, 3 do table.insert(corners, n) table.insert(corners, n * n) end
        block:spawn { collider = { shape = "polygon", points = corners } }
        local sheet = { image = "images/tiles.png", frame_width = 4, clips = { spin = {} } }
        table.insert(sheet.clips.spin, 1)
        cs.sheet.define("coin", sheet)
        block:spawn(tools.merge({ animation = { playing = "spin" } }, { animation = { sheet = "coin" } }))
        local level = { tilemap = true }
        for _, key in ipairs { "name" } do level[key] = "level" end
        block:spawn(level)
      end
      function component.update(component)
        local mode
        if cs.input.down("left") or cs.input.down("go_up") then mode = "fill" end
        component.mode = mode
      end
      function component.draw(component)
        for _, shape in ipairs { { "circle", "fill", 1, 2, 3 }, { "line", 1, 2, 3, 4 } } do
          cs.draw[shape[1] ](unpack(shape, 2))
        end
        local draw = component.mode and cs.draw.circle or cs.draw.set_line_width
        draw(component.mode or 1)
        cs.draw.circle(component.mode or "line", 1, 2, 3)
      end]],
  }
  t.succeeds(t.play(checking.folder(files), 2))
  checking.expect(files)
end)
