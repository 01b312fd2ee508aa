local live = require("live")
local maps = require("maps")
local t = require("cases")

local RED, GREEN, BLUE, WHITE, BLACK = "#ff0000", "#00ff00", "#0000ff", "#ffffff", "#000000"

local function with_pictures(files)
  files["q.png"], files["quarters.png"] = t.fixture("quarters.png"), t.fixture("quarters.png")
  files["white.png"], files["lossy.jpg"] = t.fixture("white.png"), t.fixture("quarters.jpg")
  return files
end

local function colors(source)
  return ("local RED, GREEN, BLUE, WHITE, BLACK = %q, %q, %q, %q, %q "):format(RED, GREEN, BLUE, WHITE, BLACK) .. source
end

t.test("an image changes in sprites, handles and regions; a broken one stays, and is told of", function()
  local err = live.check(with_pictures {}, colors [[
    local image = cs.image.load("q.png")
    image:set_wrap("repeat")
    block:spawn { sprite = { image = "q.png", pivot = { 0, 0 } } }
    block:spawn { transform = { x = 12, y = 12 }, sprite = { image = image:region(0, 0, 2, 2) } }
    t.equal({ pixel(1, 1), pixel(12, 12) }, { RED, RED })
    save("q.png", read("quarters.png"):sub(1, 50))
    settle()
    t.equal({ pixel(1, 1), image.width }, { RED, 8 })
    save("q.png", read("white.png"))
    await(function() return pixel(0, 0) == WHITE end)
    t.equal({ pixel(11, 11), image.width, image:get_wrap() }, { WHITE, cs.image.load("white.png").width, "repeat" })
    assert(cs.image.load("q.png") == image)
    local bytes = cs.debug.stats().native_bytes_by_kind.image
    save("q.png", read("white.png"))
    settle()
    assert(cs.debug.stats().native_bytes_by_kind.image <= bytes)]])
  t.contains(err, "can't load the image 'q.png'", "reloaded q.png")
end)

t.test("a shader keeps what it was sent, and follows an image that it samples", function()
  local err = live.check(with_pictures {
    ["tint.glsl"] = [[uniform vec4 tint; uniform vec4 spare; uniform Image extra;
      vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) { return tint; }]],
  }, colors [[
    local shader = cs.shader.load("tint.glsl")
    shader:send("tint", BLUE)
    shader:send("spare", GREEN)
    shader:send("extra", "q.png")
    block:spawn { sprite = { image = "quarters.png", pivot = { 0, 0 }, shader = "tint.glsl" } }
    t.equal(pixel(1, 1), BLUE)
    edit("tint.glsl", "return tint", "return tint +")
    settle()
    t.equal(pixel(1, 1), BLUE)
    edit("tint.glsl", "return tint +", "return spare")
    await(function() return pixel(1, 1) == GREEN end)
    edit("tint.glsl", "return spare", "return Texel(extra, uv)")
    await(function() return pixel(1, 1) == RED end)
    save("q.png", read("white.png"))
    await(function() return pixel(1, 1) == WHITE end)]])
  t.contains(err, "tint.glsl:2")
end)

t.test("a sheet changes under its animations and frames, from a file or from a script", function()
  live.check(with_pictures {
    ["hero.json"] = [[{ "image": "q.png", "frame_width": 4, "frame_height": 4,
      "clips": { "idle": { "frames": [1] } } }]],
    ["coins.lua"] = 'cs.sheet.define("coin", { image = "q.png", frame_width = 4, frame_height = 4 })',
  }, colors [[
    require("coins")
    local hero = block:spawn { transform = { x = 2, y = 2 }, animation = { sheet = "hero.json", playing = "idle" } }
    local sheet = cs.sheet.load("hero.json")
    block:spawn { transform = { x = 12, y = 12 }, sprite = { image = "coin#2" } }
    block:spawn { transform = { x = 12, y = 2 }, sprite = { image = "hero.json#2" } }
    t.equal({ pixel(1, 1), pixel(12, 12), pixel(12, 1) }, { RED, GREEN, GREEN })
    edit("hero.json", "[1]", "[3]")
    await(function() return pixel(1, 1) == BLUE end)
    edit("hero.json", "[3]", "[9]")
    settle()
    t.equal({ pixel(1, 1), sheet.frame_count }, { BLUE, 4 })
    save("hero.json", '{ "image": "q.png", "frame_width": 8, "frame_height": 4 }')
    edit("coins.lua", "width = 4", "width = 8")
    await(function() return sheet.frame_count == 2 and pixel(9, 12) == BLUE end)
    t.equal({ pixel(9, 1), hero.animation.playing }, { BLUE })]])
end)

local function level(csv, objects)
  return maps.tmx('<tileset firstgid="1" source="q.tsx"/>' .. maps.layer(csv) .. '<objectgroup name="things">'
    .. (objects or "") .. "</objectgroup>")
end

local TILESET = '<tileset name="q" tilewidth="4" tileheight="4"><image source="q.png"/></tileset>'

t.test("a map changes under its tilemap, which keeps its own cells, and follows its tileset", function()
  local err = live.check(with_pictures { ["q.tsx"] = TILESET, ["level.tmx"] = level("1,1,1,0") }, colors [[
    local map = block:spawn { tilemap = { map = "level.tmx", solid = { "a" } } }.tilemap
    local function is_solid() return cs.physics.raycast(6, 20, 6, 5) ~= nil end
    map:set_tile("a", 1, 0, 3)
    t.equal({ pixel(1, 1), pixel(5, 1), pixel(5, 5), is_solid() }, { RED, BLUE, BLACK, false })
    edit("level.tmx", "1,1,1,0", "2,2,2,2")
    await(function() return pixel(1, 1) == GREEN end)
    t.equal({ pixel(5, 1), pixel(5, 5), is_solid() }, { BLUE, GREEN, true })
    edit("level.tmx", 'name="a"', 'name="b"')
    settle()
    t.equal({ pixel(5, 1), is_solid() }, { BLUE, true })
    edit("level.tmx", 'name="b"', 'name="a"')
    edit("q.tsx", 'source="q.png"', 'source="q.png" trans="00ff00"')
    await(function() return pixel(1, 1) == BLACK end)
    save("q.png", read("lossy.jpg"))
    await(function() return pixel(1, 1) ~= BLACK end)]])
  t.contains(err, "in 'level.tmx'")
end)

t.test("a map's objects that are added, moved, edited and removed change their blocks; the rest stay", function()
  local function object(id, name, more)
    return ('<object id="%d" name="%s" type="thing" x="1" y="%d" %s/>'):format(id, name, id, more or "")
  end
  local rest = object(1, "same") .. object(2, "taken")
  live.check(with_pictures {
    ["q.tsx"] = TILESET, ["blocks/thing.lua"] = "return {}",
    ["level.tmx"] = level("0,0,0,0", rest .. object(3, "moved") .. object(4, "edited") .. object(5, "removed")),
    ["next.tmx"] = level("0,0,0,0", rest .. object(3, "moved"):gsub('x="1"', 'x="7"')
      .. object(4, "edited", 'rotation="90"') .. object(6, "added")),
  }, [[
    local level = block:spawn { tilemap = { map = "level.tmx" } }
    local same, moved, edited = level.same, level.moved, level.edited
    same.transform.x = 100
    level.taken:destroy()
    save("level.tmx", read("next.tmx"))
    await(function() return level.added end)
    assert(level.same == same and level.moved == moved and level.edited ~= edited)
    assert(not level.taken and not level.removed and not edited.alive)
    t.equal({ same.transform.x, moved.transform.x, level.edited.transform.rotation }, { 100, 7, math.pi / 2 })
    assert(level.tilemap:get_objects()[1].block == same)]])
end)

t.test("an LDtk project is read again", function()
  live.check({ ["world.ldtk"] = t.fixture("example.ldtk"), ["tiles.png"] = t.fixture("example.png") }, [[
    local map = block:spawn { tilemap = { map = "world.ldtk", spawns = false } }.tilemap
    local name = map:get_info().layers[2].name
    save("world.ldtk", read("world.ldtk"):gsub('"' .. name .. '"', '"Renamed"'))
    await(function() return map:get_info().layers[2].name == "Renamed" end)]])
end)

t.test("a font changes at each of its sizes, and keeps its settings", function()
  local err = live.check({
    ["text.ttf"] = t.fixture("example.ttf"), ["tiny.fnt"] = t.fixture("tiny.fnt"),
    ["tiny_0.png"] = t.fixture("tiny_0.png"), ["tiny_1.png"] = t.fixture("tiny_1.png"),
  }, [[
    local small, large = cs.font.load("text.ttf", 10), cs.font.load("text.ttf", 40)
    local bitmap = cs.font.load("tiny.fnt")
    small:set_line_height(2)
    local height, bitmap_height = large.height, bitmap.height
    save("text.ttf", "half")
    settle()
    t.equal(large.height, height)
    edit("tiny.fnt", "lineHeight=8", "lineHeight=77")
    save("text.ttf", read("tiny.fnt"))
    await(function() return large.height ~= height and bitmap.height == 77 end)
    t.near(small.height * 4, large.height, 1e-9)
    t.equal(small.line_height, 2)]])
  t.contains(err, "can't load the font 'text.ttf'")
end)

t.test("a sound and the music go on with their new files", function()
  local err = live.check({
    ["hum.wav"] = t.fixture("example.wav"), ["theme.ogg"] = t.fixture("example.ogg"),
    ["intro.ogg"] = t.fixture("intro.ogg"), ["two-notes.ogg"] = t.fixture("two-notes.ogg"),
  }, [[
    local clip, voice = cs.clip.load("hum.wav"), cs.audio.play("hum.wav", { loop = true })
    local music = cs.audio.music("theme.ogg")
    local hum_seconds, music_seconds = clip.duration, music.duration
    save("hum.wav", "RIFF")
    settle()
    t.equal(clip.duration, hum_seconds)
    save("hum.wav", read("two-notes.ogg"))
    save("theme.ogg", read("intro.ogg"))
    await(function() return clip.duration ~= hum_seconds and music.duration ~= music_seconds end)
    t.equal(clip.duration, cs.clip.load("two-notes.ogg").duration)
    t.near(voice.duration, clip.duration, 1e-9)
    assert(not voice.ended and not music.ended and cs.audio.get_music() == music)]])
  t.contains(err, "can't load the sound 'hum.wav'")
end)
