local checking = require("checking")
local maps = require("maps")
local t = require("cases")

t.test("all of conf.lua's mistakes", function()
  checking.expect { ["conf.lua"] = [[
    local settings = {
      titel = "Mine", -- ! there is no setting "titel"; did you mean 'title'?
      width = "800", -- ! width must be a whole number
      height = 600,
      filter = "neerest", -- ! did you mean 'nearest'?
      icon = "images/Ship.png", -- ! wrong letter case
    }
    settings.rate = 0 -- ! rate must be
    return settings]] }
  checking.expect { ["conf.lua"] = "function love.conf(t) end -- ! 'love'" }
  checking.expect { ["conf.lua"] = "local settings = {} -- ! must return a table" }
end)

t.test("paths that are missing or in the wrong case, however they get there", function()
  checking.expect {
    ["paths.lua"] = [[
      local FOLDER = "images/"
      return {
        ship = FOLDER .. "ship.png",
        boss = FOLDER .. "boss.png", -- ! 'images/boss.png' is not in the game (used at main.lua:
      }]],
    ["components/door.lua"] = [[
      component.props = {
        sound = "sounds/creak.wav", -- ! 'sounds/creak.wav' is not in the game
        label = "Exit", music = "",
        icon = cg.prop { type = "image" },
      }
      function component.open(component) cs.audio.play(component.sound) cs.audio.music(component.music) end]],
    ["library.lua"] = "return function() require('socket')\n require('PATHS') end -- ! wrong letter case",
    ["images/damaged.png"] = "not a picture", ["bad.glsl"] = "vec4 effect(", ["bad.json"] = "{,}",
    [".private/ship.png"] = t.fixture("white.png"),
    ["main.lua"] = [[
      local paths, load = require("paths"), cs.image.load
      local SONGS = {
        "sounds/theme.ogg",
        "sounds/boss.ogg", -- ! 'sounds/boss.ogg' is not in the game
      }
      local UNUSED = { "Images/ship.png" } -- ! 'Images/ship.png' is in the wrong letter case
      local pictures = {
        ship = "ship",
        rock = "rock", -- ! the file is 'images/Rock.png'
      }
      local function play(name) cs.audio.play("sounds/" .. name .. ".wav") end
      local function picture(name) return ("images/%s.png"):format(name) end
      function component.init(component, block)
        for key, name in pairs(pictures) do pictures[key] = load("images/" .. name .. ".png") end
        load(paths.ship) load(paths.boss) load(picture("ship")) load("./images\\ship.png") cs.draw.image(pictures.ship)
        load "images/shp.png" -- ! is not in the game; did you mean 'images/ship.png'?
        load("ship.png") -- ! did you mean 'images/ship.png'?
        load("images/ship.PNG") -- ! wrong letter case
        load("images/damaged.png") -- ! can't load the image
        load(".private/ship.png") -- ! never shipped
        load("/home/me/ship.png") -- ! /home/me/ship.png
        for n = 1, 1 do load(string.format("images/walk%02d.png", n)) end -- ! 'images/walk01.png'
        play("jump")
        play("jmup") -- ! 'sounds/jmup.wav'
        cs.audio.music(SONGS[math.random(#SONGS)])
        cs.font.load("Text.ttf", 12) -- ! wrong letter case
        cs.shader.load("bad.glsl") -- ! bad.glsl
        cs.json.read("bad.json") -- ! bad.json: line 1
        assert(cs.file.read("story.txt")) -- ! 'story.txt' is not in the game
        cs.window.set_cursor("hand.png") -- ! 'hand.png'
        block.sprite.image = block.alive and "images/ship.png" or "images/wreck.png" -- ! 'images/wreck.png'
        cs.sprite.set_image(block, "images/none.png") -- ! 'images/none.png'
        block:spawn { door = { sound = "sounds/Jump.wav" } } -- ! wrong letter case
        block:spawn { door = { icon = "key.png" } } -- ! door.icon: 'key.png'
        block:spawn { sprite = { image = "hero.aseprite#999" } } -- ! 999
        require("Paths") -- ! wrong letter case
        require("lib.missing") -- ! there is no module 'lib.missing'
        dofile("missing.lua") -- ! 'missing.lua'
      end]],
  }
end)

t.test("paths that are optional, chosen by a condition, or no files at all are left alone", function()
  checking.expect { ["main.lua"] = [[
    local ASSETS = {
      { kind = "image", path = "images/ship.png" }, { kind = "sound", path = "sounds/jump.wav" }, { kind = "none" },
    }
    local NAMED = { ship = "images/ship.png", jump = "sounds/jump.wav", title = "Hello" }
    local function get(name) return NAMED[name] end
    local function open(kind, path)
      local is_sound = kind == "sound"
      if is_sound then return cs.clip.load(path) end
      return cs.image.load(path)
    end
    local function under(folder, name) return folder .. "/" .. name end
    local function show(name)
      if name == "nothing" then return end
      cs.image.load("images/" .. name .. ".png")
    end
    local function dress(definition) definition.sprite.image = "images/" .. definition.sprite.image end
    function component.init(component, block)
      for _, asset in ipairs(ASSETS) do
        if asset.kind == "image" then cs.image.load(asset.path) end
      end
      open("sound", "sounds/jump.wav") open("image", "images/ship.png") show("nothing") show("ship")
      cs.image.load(get("ship")) cs.clip.load(get("jump")) cs.image.load(NAMED[cg.args[1] or "ship"])
      cs.image.load(under("images", "ship.png")) cs.clip.load(under("sounds", "jump.wav"))
      if cs.file.exists("mod.png") then cs.image.load("mod.png") end
      local text, extra = cs.file.read("notes.txt") or "", cs.json.read("extra.json")
      if extra then print(text) end
      pcall(function() cs.image.load("optional.png") end)
      pcall(require, "socket")
      local path = "ship"
      path = "images/" .. path .. ".png"
      cs.image.load(path)
      local ship = { sprite = { image = "ship.png" }, cost = 3 }
      dress(ship)
      ship.cost = nil
      block:spawn(ship)
      cs.sheet.define("coin", { image = "images/tiles.png", frame_width = 4, clips = { spin = { 1, 2 } } })
      cs.sheet.define("gem", { image = "images/tiles.png", frame_width = math.max(4, 1) })
      block:spawn { animation = { sheet = "coin", playing = "spin" }, { sprite = { image = "gem#2" } } }
      cs.save.write_file("shot.png", "")
      cs.window.set_cursor("hand")
      require("ffi") require("jit.util") require("table.new") require("utf8")
    end]] }
end)

t.test("definitions in scripts and in blocks/", function()
  checking.expect {
    ["components/spinner.lua"] = "component.props = { speed = 1, mood = cg.prop { choices = { 'calm' } } }",
    ["components/wrong.lua"] = [[
      component.props = {
        shots = cg.prop { type = "integer", default = 0.5 }, -- ! wrong.shots must be a whole number
      }]],
    ["components/fails.lua"] = "local settings\nlocal speed = settings.speed -- ! attempt to index",
    ["systems/empty.lua"] = "local empty = {} -- ! must return a table",
    ["blocks/ship.lua"] = [[
      return {
        sprit = {}, -- ! there is no kind of component "sprit"; did you mean 'sprite'?
        spinner = { sped = 2 }, -- ! spinner has no property "sped"; did you mean 'speed'?
        collider = "box", -- ! collider must be a table of properties
        visible = "no", -- ! block.visible must be a boolean
        { name = "children" }, -- ! every block has a member of that name
        { sprite = { color = { 1, 1 } } }, -- ! sprite.color must be a colour
        "gunn", -- ! did you mean 'gun'?
        { prefab = "Gun" }, -- ! wrong letter case
      }]],
    ["blocks/gun.lua"] = "return { sprite = { image = 'images/ship.png' } }",
    ["blocks/shape.lua"] = "return { collider = { shape = 'polygon' } }",
    ["blocks/follower.lua"] = "return { camera = { follow = components.ship.gun } }",
    ["blocks/nothing.lua"] = "local nothing = {} -- ! must return a table",
    ["blocks/loop.lua"] = "return { prefab = 'loop' } -- ! is made from itself",
    ["blocks/twins.lua"] = "return { { name = 'a' }, { name = 'a' } } -- ! already has a child of that name",
    ["blocks/a_pair.lua"] = "return { 'twins', 'ship' }",
    ["blocks/row.lua"] = [[
      local row = {}
      for n = 1, 3 do
        table.insert(row, { body = { mas = n } }) -- ! body has no property "mas"
      end
      return row]],
    ["main.lua"] = [[
      local ROCK = { collider = { shape = "cirlce" } } -- ! did you mean 'circle'?
      local function make(x)
        return { transform = { x = x, z = 1 } } -- ! transform has no property "z"
      end
      local function enter(level, name) level.parent:spawn(name) end
      function component.init(component, block)
        block:spawn(ROCK) block:spawn(make(1)) block:spawn("ship") block:spawn { wrong = { shots = 1 } }
        block:spawn("shape", { collider = { points = { 0, 0, 1, 0, 0, 1 } } })
        block:spawn("gun", { spinner = { speed = "2", mood = "calm" } }) -- ! spinner.speed must be a number
        block:spawn("shipp") -- ! there is no block definition "shipp"
        block:spawn { x = math.random(9) } -- ! there is no kind of component "x"
        block:spawn { animation = { sheet = "hero.aseprite", playing = "flyy" } } -- ! flyy
        block:add("spiner") -- ! did you mean 'spinner'?
        block:add("body", { mass = -1 }) -- ! body.mass must be
        enter(block.anything, "guns") -- ! there is no block definition "guns"
        local later = { sprite = true }
        later.colider = {} -- ! "colider"
        block:spawn(later)
      end]],
  }
end)

local LEVEL = [[
{
  "format": 1,
  "block": {
    "name": "a \"quoted\" [name]",
    "children": [
      "rock",
      {"$id": 1, "sprite": {"image": "images/ship.png", "color": [1, 1, 1, 1]}},
      {"camera": {"follow": {"$block": 1}}},
      "rok",
      {"sprite": {"layer": 1,
                  "image": "images/rock.png"}},
      {"children": [
        {"sprite": {"layer": "top"}},
        {"colider": {}}
      ]}
    ]
  }
}]]

t.test("JSON levels, as any editor saves them", function()
  checking.expect({
    ["blocks/rock.lua"] = "return {}",
    ["blocks/world/one.json"] = "\239\187\191" .. LEVEL:gsub("\n", "\r\n"),
    ["blocks/comma.json"] = '{\n"format": 1,\n"block": {},\n}',
    ["blocks/newer.json"] = '{"format": 9, "block": {}}} 1',
    ["blocks/bare.json"] = '{ "sprite": {} }',
    ["blocks/link.json"] = '{ "format": 1, "block": { "camera": { "follow": { "$block": 7 } } } }',
  }, {
    ["blocks/world/one.json:9"] = "did you mean 'rock'?", ["blocks/world/one.json:11"] = "wrong letter case",
    ["blocks/world/one.json:13"] = "sprite.layer must be", ["blocks/world/one.json:14"] = "did you mean 'collider'?",
    ["blocks/comma.json:4"] = "expected", ["blocks/bare.json:1"] = 'it has no "format"',
    ["blocks/link.json:1"] = "no block has the $id 7", ["blocks/newer.json:1"] = "it is in format 9",
  })
end)

t.test("a map's tilesets, layers and objects", function()
  local function map(image, objects)
    return maps.tmx(('<tileset firstgid="1" name="q" tilewidth="4" tileheight="4"><image source="%s"/></tileset>')
      :format(image) .. maps.layer("1,1,1,1") .. ("<objectgroup>%s</objectgroup>"):format(objects or ""))
  end
  checking.expect {
    ["good.tmx"] = map("images/tiles.png"), ["case.tmx"] = map("images/Tiles.png"),
    ["objects.tmx"] = map("images/tiles.png",
      '<object id="4" type="coin"><properties><property name="coin.wroth" value="1"/></properties></object>'),
    ["blocks/coin.lua"] = "return { coin = {} }",
    ["components/coin.lua"] = "component.props = { worth = 1 } function component.init() error('it ran') end",
    ["main.lua"] = t.init [[
      block:spawn { tilemap = { map = "good.tmx", solid = { "a" } } }
      block:spawn { tilemap = { map = "good.tmx", solid = { "ground" } } } -- ! ground
      block:spawn { tilemap = { map = "case.tmx" } } -- ! wrong letter case
      block:spawn { tilemap = { map = "objects.tmx", layer = math.random(2) } } -- ! the object 4 of class 'coin']],
  }
end)
