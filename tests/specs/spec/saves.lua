local t = require("lib.spec")

local function round_trip(value)
  return assert(cs.save.decode(cs.save.encode(value)))
end

local NUMBERS = { 0, -0.0, 0.1, 1 / 3, 2 ^ 53, -2 ^ 63, 1e308, 5e-324, 1e21, math.huge, -math.huge, 0 / 0 }
local STRINGS = { "", "$pairs", "$", "a\0b", "\255\254", "größe", '"\\\n\r\t\127', "\237\160\128", "1" }

local function random_simple()
  local choice = math.random(6)
  if choice == 1 then
    return NUMBERS[math.random(#NUMBERS)]
  elseif choice == 2 then
    return (math.random() - 0.5) * 2 ^ math.random(-1070, 1020)
  elseif choice == 3 then
    return STRINGS[math.random(#STRINGS)]
  elseif choice == 4 then
    return string.char(math.random(0, 255), math.random(0, 255))
  end
  return choice == 5 and math.random(9) or math.random(2) == 1
end

-- Tables refer to any that were made before them, their own ancestors included.
local function random_value(made)
  local choice = math.random(10)
  if choice <= 5 or #made > 40 then
    return random_simple()
  elseif choice == 6 and #made > 0 then
    return made[math.random(#made)]
  elseif choice == 7 then
    made[#made + 1] = math.random(2) == 1 and cg.vec2(math.random(), 1 / 0) or cg.color(math.random(), 0, 1)
    return made[#made]
  end
  local value = {}
  made[#made + 1] = value
  for index = 1, math.random(0, 6) do
    local key = choice == 8 and index or choice == 9 and "k" .. index or random_simple()
    value[key == key and key or "nan"] = random_value(made)
  end
  return value
end

-- The same shape, with the same sharing.
local function assert_alike(a, b, partners)
  if type(a) ~= "table" then
    assert(type(a) == type(b) and (a == b and (a ~= 0 or 1 / a == 1 / b) or a ~= a and b ~= b), tostring(a))
  elseif partners[a] or partners[b] then
    assert(rawequal(partners[a], b) and rawequal(partners[b], a))
  else
    partners[a], partners[b] = b, a
    assert(getmetatable(a) == getmetatable(b))
    for key, value in pairs(a) do
      assert_alike(value, b[key], partners)
    end
    for key in pairs(b) do
      assert(a[key] ~= nil)
    end
  end
end

t.test("random tables come back exactly, and give the same text again", function()
  math.randomseed(11)
  for _ = 1, 1500 do
    local made = {}
    local value = { random_value(made), random_value(made) }
    local text = cs.save.encode(value)
    local copy = assert(cs.save.decode(text))
    assert_alike(value, copy, {})
    t.equal(cs.save.encode(copy), text)
  end
end)

t.test("long chains, and tables as keys, come back", function()
  local first = { index = 0 }
  local last = first
  for index = 1, 20000 do
    last.next = { index = index }
    last = last.next
  end
  local copy = round_trip { first = first, by_table = { [last] = "last", [{ 1 }] = "one" } }
  local node = copy.first
  while node.next do
    node = node.next
  end
  t.equal({ node.index, copy.by_table[node] }, { 20000, "last" })
end)

t.test("assets, generators and null come back", function()
  local image, generator = cs.image.load("fixtures/quarters.png"), cs.random.new(4)
  local font = cs.font.load(nil, 20)
  local copy = round_trip { image, image:region(4, 0, 4, 8), generator, generator, cs.json.null, font }
  t.equal({ copy[1], copy[2].width, copy[3]:random(), copy[4]:random(), copy[5], copy[6] },
    { image, 4, generator:random(), generator:random(), cs.json.null, font })
  t.equal({ copy[2]:to_pixels():get_pixel(0, 0) }, { 0, 1, 0, 1 })
end)

t.test("what can't be saved is named", function(stage)
  local keeper = stage:spawn { name = "vault", keeper = {} }.keeper
  local function raises(value, ...)
    keeper.loot = { list = { 1, value } }
    t.raises(function() cs.save.write("never", stage) end, "spec/saves.lua:",
      "keeper.loot.list[2]", "/stage/vault", ...)
  end
  raises(print, "it is a function")
  raises(setmetatable({}, {}), "object with a metatable")
  raises(coroutine.create(print), "it is a thread")
  raises(cs.canvas.new(1, 1), "did not come from a file")
  local stranger = components:spawn {}
  raises(stranger, "no path of names")
  stranger:destroy()
  keeper.loot = nil
  cs.timer.after(keeper, 1, print)
  t.raises(function() cs.save.encode(stage) end, "timer of keeper", "/stage/vault", "holds a function")
  t.raises(function() cs.save.encode { a = { ["b c"] = print } } end, 'table.a["b c"]')
  t.equal({ cs.save.read("never") }, { nil, "missing", "there is no never.save.json" })
end)

t.test("a subtree comes back with its fields and references, and runs on_restore", function(stage)
  local outside, gone = stage:spawn { name = "outside", spinner = {} }, stage:spawn {}
  local top = stage:spawn { name = "top", visible = false, keeper = { score = 1 },
    { keeper = {}, transform = { x = 0.1 }, enabled = false, pause_mode = "run" },
    { name = "eye", camera = { zoom = 2 }, sprite = { image = "fixtures/white.png", color = "#ff000080" } } }
  local child, keeper = top.children[1], top.keeper
  keeper.target, keeper._cache, keeper.score, keeper[1], keeper["$x"] = child, print, nil, "one", 2
  keeper.friends = { child.keeper, top.eye.camera, outside, outside.spinner, gone, components, top.eye.sprite.pivot }
  child.keeper.friends, child.keeper.score, top.eye.camera.follow = keeper.friends, false, child
  gone:destroy()
  local saved = round_trip(top)
  top:destroy()
  t.step()

  for _, name in ipairs { "top", "again" } do
    top = stage:spawn(saved, { name = name })
    child, keeper = top.children[1], top.keeper
    t.equal({ top.visible, child.enabled, child.pause_mode, child.transform.x }, { false, false, "run", 0.1 })
    t.equal({ keeper.inits, keeper._restored, keeper._cache, keeper.score, child.keeper.score },
      { 1, true, "fresh", nil, false })
    t.equal({ keeper[1], keeper["$x"], keeper.target, top.eye.camera.follow }, { "one", 2, child, child })
    local friends = keeper.friends
    t.equal({ friends[1], friends[2], friends[3], friends[4], friends[5].alive, friends[6], friends[7] },
      { child.keeper, top.eye.camera, outside, outside.spinner, false, components, { 0.5, 0.5 } })
    assert(rawequal(friends, child.keeper.friends))
    t.equal({ top.eye.sprite.image, top.eye.sprite.color[4], top.eye.camera.zoom },
      { "fixtures/white.png", 128 / 255, 2 })
  end
end)

t.test("a camera or a joint whose block is gone comes back still without it", function(stage)
  for _, way in ipairs { "just destroyed", "freed", "outside, and missing" } do
    local top = stage:spawn {}
    local hook = (way == "outside, and missing" and components or top):spawn { name = "hook" }
    top:spawn {
      name = "crate", transform = { y = 20 }, body = {}, joint = { type = "pin", other = hook },
      { name = "eye", camera = { follow = hook } },
    }
    t.step()
    local text = cs.save.encode(top)
    hook:destroy()
    t.step(way == "freed" and 1 or 0)
    text = way == "outside, and missing" and text or cs.save.encode(top)
    top:destroy()
    top = stage:spawn(cs.save.decode(text))
    top.crate.body.velocity_y = 60
    t.step(10)
    t.equal({ way, math.floor(top.crate.transform.y + 0.5) }, { way, 30 })
    assert(not top.crate.joint.other and not top.crate.eye.camera.follow)
    top:destroy()
  end
end)

t.test("the draw order and the update order come back", function(stage)
  local top = stage:spawn { { name = "a" }, { name = "b" } }
  local function add(parent, color)
    return parent:spawn { sprite = { image = "fixtures/white.png", color = color, pivot = { 0, 0 } } }
  end
  local under, over = add(top.b, "#ff0000"), add(top.a, "#00ff00")
  over:add("keeper", { score = 1 })
  under:add("keeper", { score = 2 })
  local text = cs.save.encode(top)
  t.contains(text, '"order": [5, 4]')
  top:destroy()
  t.equal(cs.save.encode(stage:spawn(cs.save.decode(text))), text)
  t.in_draw(function() t.equal({ cs.draw.capture():get_pixel(1, 1) }, { 0, 1, 0, 1 }) end)
end)

t.test("timers and tweens go on from where they were, and their handles work", function(stage)
  local top = stage:spawn { keeper = { score = 0 } }
  top.keeper.ticker = cs.timer.every(top.keeper, 0.11, "add", 1)
  top.keeper.done = cs.timer.after(top.keeper, 0, "add", 100)
  cs.tween.to(top.transform, 0.5, { x = 60 }, "quad_out", { yoyo = true })
  cs.tween.to(top.transform, 0.2, { y = 9 }, nil, { delay = 0.4 })
  t.step(10)
  local copy = stage:spawn(round_trip(top))
  for _ = 1, 60 do
    t.step()
    t.equal({ copy.keeper.score, copy.transform:get_position() }, { top.keeper.score, top.transform:get_position() })
  end
  local score = copy.keeper.score
  copy.keeper.ticker:cancel()
  t.step(20)
  t.equal({ copy.keeper.score, copy.keeper.done:is_active(), copy.transform.y }, { score, false, 9 })
end)

t.test("a load that fails leaves the world as it was", function(stage)
  local top = stage:spawn { name = "top", keeper = {}, { sprite = { image = "fixtures/white.png" }, keeper = {} } }
  cs.timer.after(top.keeper, 9, "add", 1)
  local text = cs.save.encode(top):gsub('  "checksum"[^\n]*\n', "")
  top.keeper.fails_to_restore = true
  local failing = round_trip(top)
  top:destroy()
  t.step()
  local blocks = cs.debug.stats().blocks
  local function raises(from, to, ...)
    t.raises(function() stage:spawn(cs.save.decode((text:gsub(from, to)))) end, ...)
  end
  raises("white.png", "lost.png", "fixtures/lost.png")
  raises('"add"', '"subtract"', "no method 'subtract'")
  raises('"children": %[', '"children": [5,', "expected a block")
  t.raises(function() stage:spawn(failing) end, "no way back")
  t.step()
  t.equal({ stage.children, stage.top, cs.debug.stats().blocks }, { {}, nil, blocks })
end)

t.test("a JSON level is a definition, whose blocks may refer to each other", function(stage)
  local pair = stage:spawn { "outpost", { prefab = "outpost", keeper = { score = 9 } } }
  for index, outpost in ipairs(pair.children) do
    t.equal({ outpost.keeper.target, outpost.keeper.inits, outpost.keeper.score }, { outpost.boss, 1, index * 7 - 5 })
    t.equal({ outpost.boss.transform.x, outpost.boss.gun.transform.x, outpost.boss.typed.velocity:length() },
      { 40, 12, 5 })
  end
end)

t.test("slots are written, listed and deleted, and can't leave the folder", function()
  t.equal({ cs.save.write("b", { 1 }), cs.save.write(2, { 2 }), cs.save.write("anna/größe 1", { 3 }) },
    { true, true, true })
  t.equal({ cs.save.write("b", { 4 }), cs.save.read("b"), cs.save.list() },
    { true, { 4 }, { "2", "anna/größe 1", "b" } })
  for _, slot in ipairs(cs.save.list()) do
    t.equal({ cs.save.delete(slot), (select(2, cs.save.read(slot))) }, { true, "missing" })
  end
  for _, slot in ipairs { "", "..", "../x", "/tmp/x", "a/../../x", "a\\b", "a\0b", "c:x", ("x"):rep(300) } do
    t.contains(select(2, cs.save.write(slot, {})), "can't be a name")
    t.contains(select(2, cs.save.write_file(slot, "")), "can't be a name")
    t.equal((cs.save.read(slot)), nil)
  end
  t.equal({ cs.save.write_file("mods/a.lua", "return '\0'"), cs.save.read_file("mods/a.lua") }, { true, "return '\0'" })
  t.equal({ cs.save.list(), (pcall(require, "mods.a")) }, { {}, false })
end)

t.test("a save may end as an editor leaves it, and one that is laid out anew tells the remedy", function()
  local text = cs.save.encode { n = 1 }
  for _, ending in ipairs { "", "\n\n", " \r\n" } do
    t.equal(cs.save.decode(text:sub(1, -2) .. ending), { n = 1 })
  end
  for _, is_pretty in ipairs { false, true } do
    local json = cs.json.decode(text)
    assert(select(3, cs.save.decode(cs.json.encode(json, is_pretty))):find('remove its "checksum"'))
    json.checksum = nil
    t.equal(cs.save.decode(cs.json.encode(json, is_pretty)), { n = 1 })
  end
end)

t.test("a save that is cut or changed anywhere is refused", function(stage)
  local top = stage:spawn { keeper = {}, particles = { rate = 30 }, { name = "a", camera = {}, sprite = {} } }
  top.keeper.loot = { top.a, cg.vec2(1, 2), "\255", [top.keeper] = top.a.camera }
  top.keeper.again = top.keeper.loot
  cs.tween.to(top.a.sprite, 9, { color = "#ff0000" })
  t.step(5)
  local text = cs.save.encode(top)
  top:destroy()
  for length = 0, #text - #"}\n" do
    t.equal(select(2, cs.save.decode(text:sub(1, length))), "corrupt")
  end
  math.randomseed(5)
  for _ = 1, 1500 do
    local place = math.random(#text)
    local flipped = string.char(bit.bxor(text:byte(place), 2 ^ math.random(0, 7)))
    assert(not cs.save.decode(text:sub(1, place - 1) .. flipped .. text:sub(place + 1)), place)
  end
end)
