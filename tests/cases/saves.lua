local shell = require("shell")
local t = require("cases")

local function with_home(home, words)
  words.env = "XDG_DATA_HOME=" .. shell.quote(home) .. " " .. (words.env or "")
  return words
end

-- Runs a game that has the id "g", with its saves under `home`.
local function play(home, files, steps, ...)
  local game = type(files) == "table" and t.folder(files, "g") or files
  return t.cgame(with_home(home, { game, "--headless", "--steps", steps or 1, "--seed", 1, "--", ... }))
end

local function run(home, source)
  return play(home, { ["main.lua"] = t.init(source) })
end

local function list(home)
  return table.concat(shell.lines("cd " .. shell.quote(home) .. "/g && LC_ALL=C ls"), " ")
end

local READ = "local value, reason = cs.save.read('a') print(value and value.n, reason)"

t.test("a damaged save is kept aside, and the one before it is used", function()
  local home = t.folder()
  t.succeeds(run(home, "cs.save.write('a', { n = 1 }) cs.save.write('a', { n = 2 })"))
  local path = home .. "/g/a.save.json"
  local damaged = shell.read(path):gsub('"n": 2', '"n": 3')
  shell.write(path, damaged)
  local result = run(home, READ)
  t.equal({ result.out, shell.read(path .. ".damaged") }, { "1\trecovered\n", damaged })
  t.contains(result.err, "a.save.json", "the save before it is used")
  t.equal(run(home, READ).out, "1\tnil\n")

  shell.write(path, "")
  shell.write(path .. ".previous", "{")
  t.equal(run(home, READ .. READ:gsub("local", "; ")).out, "nil\tcorrupt\nnil\tcorrupt\n")
  t.succeeds(run(home, "cs.save.write('a', { n = 4 })"))
  t.equal(list(home), "a.save.json a.save.json.damaged a.save.json.damaged-2 a.save.json.previous")
end)

t.test("a newer save is left alone, and line endings and a BOM do no harm", function()
  local home = t.folder()
  t.succeeds(run(home, "cs.save.write('a', { n = 1 }) cs.save.write('a', { n = 2 })"))
  local path = home .. "/g/a.save.json"
  local text = shell.read(path)
  shell.write(path, "\239\187\191" .. text:gsub("\n", "\r\n"))
  t.equal(run(home, READ).out, "2\tnil\n")
  shell.write(path, (text:gsub('"format": 1', '"format": 2')))
  t.equal({ run(home, READ).out, list(home) }, { "nil\tnewer\n", "a.save.json a.save.json.previous" })
end)

t.test("a write that fails says so, and leaves the old save whole", function()
  local home = t.folder()
  t.succeeds(run(home, "cs.save.write('a', { n = 1 })"))
  local game = t.folder({ ["main.lua"] = "print(cs.save.write('a', { n = 2, ('x'):rep(3e7) }))" .. READ }, "g")
  local limited = t.execute(with_home(home, { "sh", "-c", 'ulimit -f 20000; exec "$@"', "sh", t.binary, game,
    "--headless", "--steps", 1 }))
  t.contains(t.succeeds(limited), "nil\tcan't write", "too large", "\n1\tnil\n")
  t.equal(list(home), "a.save.json a.save.json.previous")
  shell.write(home .. "/blocked", "")
  t.contains(t.succeeds(play(home .. "/blocked", game)), "nil\tthere is no folder to save in", "\nnil\tmissing\n")
end)

t.test("every save reads back whole after a kill during writes", function()
  local home = t.folder()
  local game = t.folder({ ["conf.lua"] = "return { width = 1, height = 1 }", ["main.lua"] = [[
    local last, reason = cs.save.read("a")
    assert(reason == nil and #last.padding == 3e5 or reason == "missing" and cg.args[1] == "1", reason)
    local save = { n = last and last.n or 0, padding = ("x"):rep(3e5) }
    assert(cs.save.write("a", save))
    print("writing")
    while cg.args[1] do
      save.n = save.n + 1
      assert(cs.save.write("a", save))
    end]] }, "g")
  local kills = t.is_sanitized and 10 or 200
  t.succeeds(t.execute(with_home(home, { "sh", "-c", ([[
    mkfifo out
    for round in $(seq %d); do
      "$0" . --headless -- $round > out & game=$!
      read -r line < out || exit 1
      sleep 0.00$((round %% 10))
      kill -9 $game; wait $game
    done 2> errors
    ! grep cgame: errors >&2]]):format(kills), t.binary, cwd = game, env = "GALLIUM_NOOP=1 GALLIUM_THREAD=0" })))
  t.equal(t.succeeds(play(home, game)), "writing\n")
  t.lacks(list(home), "damaged")
end)

t.test("numbers are spelt the same in any locale", function()
  local locales = t.folder()
  shell.write(locales .. "/comma", 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n')
  shell.run(("localedef -c -f ANSI_X3.4-1968 -i %s/comma %s/xx"):format(locales, locales))
  local result = t.cgame { t.folder { ["main.lua"] = [[
    assert(os.setlocale("xx", "numeric"))
    local text = cs.save.encode { 0.5 }
    print(text:match("%b[]"), cs.save.decode(text)[1] == 0.5)]] }, "--headless", "--steps", 1,
    env = "LOCPATH=" .. locales }
  t.equal(t.succeeds(result), "[0.5]\ttrue\n")
end)

t.test("a folder, an archive and a renamed binary share their saves", function()
  local home = t.folder()
  local game = t.folder({
    ["main.lua"] = "local n = (cs.save.read('a') or { 0 })[1] + 1 cs.save.write('a', { n }) print(n)",
  }, "g")
  t.succeeds(t.cgame { "build", game, "-o", home .. "/other.cgame" })
  t.succeeds(t.cgame { "fuse", game, "-o", home .. "/third" })
  t.equal({ play(home, game).out, play(home, home .. "/other.cgame").out,
    t.execute(with_home(home, { home .. "/third", "--headless", "--steps", 1 })).out }, { "1\n", "2\n", "3\n" })
end)

local function update_game(home, health, extra)
  return play(home, {
    ["components/health.lua"] = health,
    ["components/cloak.lua"] = extra,
    ["main.lua"] = t.init [[
      local saved, reason = cs.save.read("a")
      if reason == "missing" then return cs.save.write("a", block:spawn { health = {}, cloak = {} }) end
      for name, value in cg.sorted_pairs(block:spawn(saved or error(reason)).health) do
        io.write(name ~= "block" and name .. "=" .. tostring(value) .. " " or "")
      end]],
  })
end

t.test("a game's update keeps its saves loading", function()
  local home = t.folder()
  t.succeeds(update_game(home, "component.props = { percent = 50, title = 'a', old = 1 }", ""))

  local result = update_game(home, "component.props = { new = 7, title = 'b', percent = 100 }")
  t.equal(t.succeeds(result), "new=7 percent=50 title=a ")
  t.contains(result.err, "health.old, which no longer exists", "the kind cloak, which no longer exists")

  t.fails(update_game(home, "component.props = { percent = 50, title = 0 }"),
    "health.title has changed its type", "migrate")
  t.equal(t.succeeds(update_game(home, [[
    component.props, component.version = { hearts = 9, title = 0, old = 0 }, 3
    function component.migrate(saved, from_version)
      saved.hearts, saved.percent, saved.title, saved.old = saved.percent / 25, nil, #saved.title + from_version, nil
    end]])), "hearts=2 old=0 title=2 ")

  home = t.folder()
  t.succeeds(update_game(home, "component.version = 2", ""))
  t.fails(update_game(home, "", ""), "newer")
end)

t.test("a query in migrate passes over the colliders that are still being restored", function()
  local home = t.folder()
  t.succeeds(play(home, {
    ["main.lua"] = t.init [[cs.save.write("s", block:spawn { collider = {}, { walker = {} } })]],
    ["components/walker.lua"] = "component.run_order = 200",
  }))
  t.equal(t.succeeds(play(home, {
    ["main.lua"] = t.init [[block:spawn(cs.save.read("s")) print(#cs.physics.query_point(0, 0))]],
    ["components/walker.lua"] = [[
      component.run_order, component.version = 200, 2
      function component.migrate()
        print(#cs.physics.query_point(0, 0))
      end]],
  })), "0\n1\n")
end)

-- tests/fixtures/saves/game has every kind that keeps state. Its arguments say what to do.
local WORLD = "tests/fixtures/saves/game"

-- What must be the same exactly, and the bodies' coordinates.
local function split_bodies(printed)
  local numbers = {}
  return printed:gsub("~ (%S+) (%S+)\n", function(x, y)
    numbers[#numbers + 1], numbers[#numbers + 2] = tonumber(x), tonumber(y)
    return ""
  end), numbers
end

t.test("a game that is saved, and loaded in a new process, goes on as if it had never stopped", function()
  local unbroken, places = split_bodies(t.succeeds(play(t.folder(), WORLD, 200, "print")))
  assert(#unbroken > 1000 and #places == 16)
  for _, steps in ipairs { 1, 20, 37, 120 } do
    local home = t.folder()
    t.succeeds(play(home, WORLD, steps, "save"))
    local resumed, resumed_places = split_bodies(t.succeeds(play(home, WORLD, 200 - steps, "load", "print")))
    t.equal(resumed, unbroken)
    for index, place in ipairs(places) do
      t.near(resumed_places[index], place, 0.1)
    end
  end
end)

t.test("a map's file may change under a save", function()
  local home = t.folder()
  local function version(layers, source)
    return play(home, {
      ["tiles.png"] = t.fixture("quarters.png"),
      ["level.tmx"] = ([[<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="tiles.png"/></tileset>%s</map>]]):format(
        layers:gsub("%a+", '<layer name="%0" width="2" height="1"><data encoding="csv">1,1</data></layer>')),
      ["main.lua"] = t.init(source),
    })
  end
  t.succeeds(version("ground old", [[
    local level = block:spawn { tilemap = { map = "level.tmx" } }
    level.tilemap:set_tile("old", 0, 0, 2)
    level.tilemap:set_tile("ground", 1, 0, 3)
    assert(cs.save.write("level", level))]]))
  local result = version("new ground", 'print((block:spawn(cs.save.read("level")).tilemap:get_tile("ground", 1, 0)))')
  t.equal(t.succeeds(result), "3\n")
  t.contains(result.err, "level.tmx", "no longer fits 1 of", "no layer", "old")
end)

for _, path in ipairs(shell.lines("ls tests/fixtures/saves/format-*.json")) do
  t.test(path .. " still loads whole", function()
    local home = t.folder { ["world/game.save.json"] = shell.read(path) }
    local result = play(home, WORLD, 0, "load", "print")
    t.equal({ result.err, t.succeeds(result) }, { "", shell.read((path:gsub("json$", "txt"))) })
  end)
end

t.test("1,000 loads and unloads of a level leave resident memory flat", function()
  local cycles = t.is_sanitized and 40 or 1000
  local game = t.folder {
    ["conf.lua"] = "return { width = 8, height = 8 }",
    ["components/part.lua"] = "component.props = { list = { 1, 2 } }"
      .. t.init("component.icon = cs.image.load(component.block.sprite.image)"),
    ["a.png"] = t.fixture("arrow.png"),
    ["b.png"] = t.fixture("quarters.png"),
    ["a.wav"] = t.fixture("example.wav"),
    ["main.lua"] = [[
      local function resident()
        local file = io.open("/proc/self/statm")
        return file:read("*n") and file:read("*n"), file:close()
      end
      local early
      function component.update(component, block)
        if block.level then return block.level:destroy() end
        local level = block:spawn { name = "level", sound = { clip = "a.wav", loop = true } }
        for i = 1, 1333 do level:spawn { sprite = { image = i % 2 == 0 and "a.png" or "b.png" }, part = {} } end
        level:add("sprite", { image = cs.canvas.new(64, 64) })
        early = cs.timing.step_count == 41 and resident() or early
      end
      function component.on_quit() print(resident() / early, cs.debug.stats().blocks) end]],
  }
  local growth, blocks = t.succeeds(t.play(game, 2 * cycles)):match("(%S+)\t(%S+)")
  -- ASan holds freed memory back.
  assert(blocks == "1" and (t.is_sanitized or tonumber(growth) < 1.05), growth)
end)

t.test("an unloaded level's memory falls, in a game that allocates nothing more", function()
  t.equal(t.succeeds(t.play({
    ["components/holder.lua"] = t.init [[
      component.canvas, component.text = cs.canvas.new(64, 64), ("x"):rep(4e4) .. tostring(block)]],
    ["a.png"] = t.fixture("arrow.png"),
    ["main.lua"] = [[
      function component.init(component, block)
        block:spawn { name = "level", sprite = { image = "a.png" } }
        for _ = 1, 200 do block.level:spawn { holder = {} } end
        component.loaded = cs.debug.stats()
        block.level:destroy()
      end
      function component.on_quit(component)
        local now = cs.debug.stats()
        print(component.loaded.native_bytes_by_kind.image, now.native_bytes_by_kind.image,
          component.loaded.lua_bytes - now.lua_bytes > 7e6)
      end]],
  }, 90)), ("%d\t0\ttrue\n"):format(200 * 64 * 64 * 4 + 32 * 32 * 4))
end)
