local maps = require("maps")
local pictures = require("pictures")
local t = require("cases")

local QUARTERS, WHOLE, tmx, layer = maps.QUARTERS, maps.WHOLE, maps.tmx, maps.layer
local FLIP_X, FLIP_Y, DIAGONAL = 2 ^ 31, 2 ^ 30, 2 ^ 29
local LARGE = { tilewidth = 8, tileheight = 8 }

local function squares(text, source, steps)
  return maps.squares(maps.game({ ["m.tmx"] = text }, "m.tmx", source), steps)
end

local function properties(list)
  return "<properties>" .. list .. "</properties>"
end

t.test("every encoding gives the same tiles", function()
  local files = { ["m.tmx"] = tmx(QUARTERS .. layer("1,2,\r\n3,4") .. [[
    <layer name="b" width="2" height="2">
    <data><tile gid="1"/><tile gid="2"/><tile gid="3"/><tile gid="4"/></data></layer>
    <layer name="c" width="2" height="2"><data encoding="base64"> AQAAAAIAAAAD
      AAAABAAAAA== </data></layer>
    <layer name="d" width="2" height="2"><data encoding="base64" compression="zlib">eJxjZGBgYAJiZiBmAWIAAGAACw==</data>
    </layer><layer name="e" width="2" height="2">
    <data encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgAmJmIGYBYgDv1AWvEAAAAA==</data></layer>
    <layer name="f" width="2" height="2">
    <data encoding="base64" compression="zstd">KLUv/SAQgQAAAQAAAAIAAAADAAAABAAAAA==</data></layer>]]) }
  maps.check(files, "m.tmx", [[
    for name in ("abcdef"):gmatch(".") do
      for place = 0, 3 do t.equal(map:get_tile(name, place % 2, math.floor(place / 2)), place + 1) end
    end]])
end)

t.test("JSON, with a BOM, and paths from the file that names them", function()
  t.equal(maps.squares(maps.game({
    ["levels/m.json"] = "\239\187\191" .. [[{"orientation": "orthogonal", "width": 9, "height": 9, "infinite": true,
      "tilewidth": 4, "tileheight": 4, "tilesets": [{"firstgid": 11, "source": "..\\sets\\deep\\q.tsj"}],
      "layers": [{"type": "tilelayer", "chunks": [{"x": -15, "y": 16, "width": 2, "height": 1, "data": [11, 14]}]}]}]],
    ["sets/deep/q.tsj"] = '{"tilewidth": 4, "tileheight": 4, "image": "../../q.png"}',
  }, "levels/m.json")), ".rw. .... .... ....")
end)

t.test("flips, on plain and animated tiles", function()
  local cells = ("%d,%d,%d,%d"):format(1 + FLIP_X, 1 + FLIP_Y, 1 + DIAGONAL, 1 + DIAGONAL + FLIP_X)
  t.equal(squares(tmx(WHOLE .. layer(cells), LARGE)), "grbw wbrg rbbr gwwg")
  local animated = [[<tileset firstgid="1"><tile id="0"><image source="q.png"/>
    <animation><frame tileid="5" duration="50"/><frame tileid="0" duration="50"/></animation></tile>
    <tile id="5" x="0" y="0" width="8" height="4"><image source="q.png"/></tile></tileset>]]
  local text = tmx(animated .. layer(("%d,0,0,0"):format(1 + FLIP_X)), LARGE)
  t.equal({ squares(text, "", 2), squares(text, "", 3), squares(text, "", 6) },
    { "gr.. gr.. .... ....", "gr.. wb.. .... ....", "gr.. gr.. .... ...." })
end)

t.test("oversized tiles overlap in the map's render order, even from off the screen", function()
  t.equal(squares(tmx(WHOLE .. layer("0,0,1,1"))), "rrg. bbw. .... ....")
  t.equal(squares(tmx(WHOLE .. layer("0,0,1,1"), { renderorder = "left-down" })), "rgg. bww. .... ....")
  t.equal(squares(tmx(WHOLE .. layer("0,0,1,0")), "map.block.transform:set_position(-4, 12)"), ".... .... .... g...")
end)

t.test("isometric and staggered cells", function()
  local settings = { orientation = "isometric", tilewidth = 8, tileheight = 8 }
  t.equal(squares(tmx(QUARTERS .. layer("1,2,3,4"), settings)), ".... .r.. b.g. .w..")
  settings.orientation, settings.staggerindex = "staggered", "even"
  t.equal(squares(tmx(QUARTERS .. layer("1,2,3,4"), settings)), ".... .r.g b.w. ....")
end)

t.test("groups pass on their offset, tint, opacity and visibility", function()
  local text = tmx(QUARTERS .. '<group name="g" offsetx="-4" tintcolor="#ffff00">'
    .. layer("4,0,0,0", 'name="a" offsety="4"') .. "</group>" .. layer("3,0,0,0", 'name="a"'))
  t.equal(squares(text), ".b.. y... .... ....")
  t.equal(squares(text, "map:change_layer('g', { visible = false })"), ".b.. .... .... ....")
  t.equal(squares(text, "map:change_layer('g', { opacity = 0.2 }) map:set_tile('g/a', 0, 0, 1)"),
    ".b.. #330000... .... ....")
  t.equal(squares(tmx(QUARTERS .. layer("1,0,0,0") .. layer("2,0,0,0", 'mode="add"'))), "y... .... .... ....")
end)

t.test("image layers repeat, and lose their transparent colour", function()
  t.equal(squares(tmx('<imagelayer offsetx="4" repeatx="1"><image source="q.png" trans="00ff00"/></imagelayer>')),
    ".r.r wbwb .... ....")
end)

t.test("parallax follows a camera, about the map's origin", function()
  local text = tmx(QUARTERS .. layer("1,0,0,0", 'parallaxx="0.5"') .. layer("0,0,2,0"), { parallaxoriginx = 8 })
  t.equal(squares(text), "r... g... .... ....")
  t.equal(squares(text, "block:spawn { transform = { x = 8, y = 8 }, camera = {} }"), "r... g... .... ....")
  t.equal(squares(text, "block:spawn { transform = { x = 0, y = 8 }, camera = {} }"), ".r.. ..g. .... ....")
end)

t.test("each layer may have its own draw layer", function()
  local text = tmx(QUARTERS .. layer("1,0,0,0")
    .. layer("0,2,0,0", 'name="b"', properties('<property name="draw_layer" type="int" value="1"/>')))
  local sprite = "block:spawn { sprite = { image = 'q.png', region = { 0, 4, 8, 4 }, pivot = { 0, 0 } } } "
  t.equal(squares(text, sprite), "bg.. .... .... ....")
  t.equal(squares(text, sprite .. "map.layer = 1 map:change_layer('b', { draw_layer = -1 })"), "rw.. .... .... ....")
end)

t.test("tile objects are sized, turned, flipped and drawn from the top down", function()
  t.equal(squares(tmx(WHOLE .. ([[<objectgroup><object gid="%d" x="0" y="12" width="16" height="8"/>
    <object gid="1" x="0" y="0" rotation="90"/><object gid="1" x="8" y="16" visible="0"/></objectgroup>]])
    :format(1 + FLIP_X))), "br.. ggrr wwbb ....")
end)

t.test("text objects are drawn in their box", function()
  local picture = pictures.screenshot(maps.game({ ["m.tmx"] = tmx([[<objectgroup><object width="16" height="16">
    <text color="#ff0000" pixelsize="8" halign="right" valign="bottom">█</text></object></objectgroup>]]) }, "m.tmx"))
  t.equal({ picture:color(13, 11), picture:color(3, 11), picture:color(13, 2) }, { "#ff0000", "#000000", "#000000" })
end)

t.test("objects, with their templates' and tiles' properties", function()
  maps.check({
    ["m.tmx"] = tmx(QUARTERS .. [[<group name="all" offsetx="-2" offsety="3"><objectgroup name="things">
      <object id="1" name="path" x="1" y="2" rotation="90"><polyline points="0,0 3.5,-1e1"/><properties>
        <property name="note">two&#10;lines</property><property name="tint" type="color" value="#80ff0000"/>
        <property name="size" type="class"><properties><property name="big" type="bool" value="true"/></properties>
        </property><property name="list" type="list"><item type="int" value="3"/><item value="a"/></property>
      </properties></object>
      <object id="2" template="parts/coin.tx" x="8" y="8">]] .. properties('<property name="a" value="own"/>')
      .. "</object></objectgroup></group>"),
    ["parts/coin.tx"] = '<template><tileset firstgid="3" source="set.tsx"/><object name="coin" gid="4">'
      .. properties('<property name="a"/><property name="b" type="file" value="ding.wav"/>') .. "</object></template>",
    ["parts/set.tsx"] = '<tileset name="set" tilewidth="4" tileheight="4"><image source="../q.png"/>'
      .. '<tile id="1" type="gold">'
      .. properties('<property name="b"/><property name="c" type="float" value="0.5"/>') .. "</tile></tileset>",
  }, "m.tmx", [[
    local path, coin = unpack(map:get_objects("things"))
    t.equal(path, { id = 1, name = "path", class = "", shape = "polyline", layer = "things", x = 1, y = 5, center_x = 1,
      center_y = 5, width = 0, height = 0, rotation = math.pi / 2, visible = true, points = { 0, 0, 3.5, -10 },
      properties = { note = "two\nlines", tint = "#ff000080", size = { big = true }, list = { 3, "a" } } })
    t.equal({ coin.name, coin.class, coin.center_x, coin.center_y, coin.properties },
      { "coin", "gold", 10, 9, { a = "own", b = "parts/ding.wav", c = 0.5 } })
    t.equal(coin.tile, map:get_info().tilesets[2].first_tile + 1)
    path.properties.note = nil
    t.equal({ #map:get_objects("all"), map:get_objects()[1].properties.note }, { 2, "two\nlines" })]])
end)

local function spawning(objects)
  return {
    ["m.tmx"] = tmx(QUARTERS .. "<objectgroup>" .. objects .. "</objectgroup>"),
    ["blocks/enemy.lua"] = "return { name = 'enemy', enemy = { speed = 2 }, sprite = {} }",
    ["components/enemy.lua"] = [[
      component.props = { speed = 1, label = "", friend = cg.prop { type = "block" } }
      function component.init(component, block) component.first_x = block.transform.x end]],
  }
end

t.test("objects with a definition are spawned, with overrides", function()
  maps.check(spawning([[
    <object id="1" name="bob" type="enemy" x="10" y="20" width="4" height="6">]] .. properties([[
      <property name="enemy.speed" type="float" value="7"/><property name="enemy.friend" type="object" value="2"/>
      <property name="sprite.pivot" value="0, 1"/><property name="colour" value="red"/>]]) .. [[</object>
    <object id="2" name="bob" class="Enemy" gid="2147483649" x="1" y="4"/>
    <object id="3" name="parent" type="enemy"/><object id="4" type="enemy"/><object id="5" type="enemy"/>
    <object id="6" type="scenery"/>]]), "m.tmx", [[
    local level = map.block
    local bob, twin = level.bob, level.children[2]
    t.equal({ #level.children, twin.name, level.enemy }, { 5, nil, level.children[4] })
    t.equal(map:get_objects()[2].block, twin)
    t.equal({ bob.enemy.first_x, bob.transform.y, bob.enemy.speed, bob.sprite.pivot[2] }, { 12, 23, 7, 1 })
    t.equal({ bob.enemy.friend, twin.enemy.speed, twin.sprite.flip_x }, { twin, 2, true })
    local quiet = block:spawn { tilemap = { map = "m.tmx", spawns = false } }
    t.equal(#quiet.children, 0)
    quiet.tilemap:spawn_objects()
    t.equal(#quiet.children, 5)]])
end)

t.test("a collider with no size takes its object's", function()
  local files = spawning('<object name="zone" type="zone" width="30" height="7"/>')
  files["blocks/zone.lua"] = "return { collider = { sensor = true } }"
  maps.check(files, "m.tmx", "t.equal({ map.block.zone.collider.width, map.block.zone.collider.height }, { 30, 7 })")
end)

t.test("a spawned tile object is not drawn by the map", function()
  local objects = '<object type="enemy" gid="1" y="4"/><object type="rock" gid="2" x="4" y="4"/>'
  t.equal(maps.squares(maps.game(spawning(objects), "m.tmx")), ".g.. .... .... ....")
end)

t.test("a wrong override names its object and map", function()
  local objects = '<object id="7" type="enemy">' .. properties('<property name="enemy.sped" value="1"/>') .. "</object>"
  t.fails(t.play(maps.game(spawning(objects), "m.tmx")), '"sped"', "speed", "the object 7", "m.tmx")
end)

t.test("a built game loads its maps and spawns their objects", function()
  local archive = t.folder() .. "/map.cgame"
  t.succeeds(t.cgame { "build", "assets/examples/map", "-o", archive })
  t.equal(pictures.screenshot(archive):count_differences(pictures.screenshot("assets/examples/map"), 0), 0)
end)

t.test("the benchmark runs", function()
  t.succeeds(t.play("bench/scenes/map", 3))
end)
