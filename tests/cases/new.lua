-- cgame new, and cgame stubs.
local shell = require("shell")
local t = require("cases")

local function new(name)
  local folder = t.folder() .. "/" .. name
  t.succeeds(t.cgame { "new", folder })
  return folder
end

local function conf_of(folder)
  return assert(loadfile(folder .. "/conf.lua"))()
end

t.test("the new game can be steered, won at, lost and started again", function()
  local folder = new("parent/game")
  shell.write(folder .. "/main.lua", shell.read(folder .. "/main.lua") .. [[
    function component.late_update(component, block)
      local step, ship = cs.timing.step_count, block.level.ship
      if step == 1 then
        cs.input.feed("keypressed", "right")
      elseif step == 10 or step == 20 then
        assert(ship.transform.x > 400)
        block.level:spawn(step == 10 and "star" or "rock", { transform = { x = ship.transform.x, y = 530 } })
      elseif step == 30 then
        cs.input.feed("keypressed", "space")
      end
      if step % 10 == 5 then
        print(component.score, component.is_over, ship ~= nil)
      end
    end]])
  t.equal(t.succeeds(t.play(folder, 40)), "0\tfalse\ttrue\n1\tfalse\ttrue\n1\ttrue\tfalse\n0\tfalse\ttrue\n")
end)

t.test("any folder's name stays text, and each game gets an id of its own", function()
  local ids = {}
  for _, name in ipairs { "pong", "pong", 'a"]]%1 $(x)\nos.exit(3)--', "Мой игра 日本", "con", ("x"):rep(255) } do
    local folder = new(name)
    local conf = conf_of(folder)
    t.equal(conf.title, name)
    assert(conf.id:find("^%w[%w-]+$") and not ids[conf.id], conf.id)
    ids[conf.id] = true
    t.succeeds(t.play(folder, 2))
  end
  t.equal(conf_of(new("caf\233")).title, "Starfall")
end)

t.test("it takes an empty folder, and leaves anything else alone", function()
  local empty = t.folder({}, "asteroids")
  t.succeeds(t.cgame { "new", ".", cwd = empty })
  t.equal(conf_of(empty).title, "asteroids")
  local used = t.folder { [".notes"] = "mine" }
  t.fails(t.cgame { "new", used }, "not an empty folder")
  t.fails(t.cgame { "new", used .. "/.notes" }, "not an empty folder")
  t.fails(t.cgame { "new", used .. "/.notes/game" }, ".notes")
  t.equal(shell.lines("ls -A " .. used), { ".notes" })
  t.fails_with(2, t.cgame { "new" }, "name one new folder")
  t.fails_with(2, t.cgame { "new", "" }, "name one new folder")
end)

t.test("a built game has no stubs", function()
  local folder, output = new("game"), t.folder()
  t.contains(shell.read(folder .. "/.stubs/cgame.lua"), "function cs.draw.circle(mode, x, y, radius, segments) end")
  t.succeeds(t.cgame { "build", folder, "-o", output })
  t.equal(shell.lines("ls -A " .. output),
    { "blocks", "cgame.manifest", "components", "conf.lua", "images", "main.lua", "sounds" })
end)

t.test("stubs are written anew, and the game's own settings stay", function()
  local folder = t.folder { ["main.lua"] = "", [".stubs/cgame.lua"] = "old", [".luarc.json"] = "{}" }
  t.contains(t.succeeds(t.cgame { "stubs", folder }), '"workspace.library"')
  t.equal(shell.read(folder .. "/.stubs/cgame.lua"), t.succeeds(t.cgame { "api", "--stubs" }))
  t.equal(shell.read(folder .. "/.luarc.json"), "{}")
  t.fails(t.cgame { "stubs", t.folder() }, "main.lua")
end)
