-- The image is quarters.png, whose middle is:  r r g
--                                              b b w   from x = 2, y = 3.
local sheets = require("sheets")
local t = require("cases")

local IMAGE = t.fixture("quarters.png")

local PLAIN = '"frame": {"x": 2, "y": 3, "w": 3, "h": 2}'
local TURNED = [["frame": {"x": 2, "y": 3, "w": 2, "h": 3}, "rotated": true,
  "spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 3}, "sourceSize": {"w": 4, "h": 3}, "pivot": {"x": 1, "y": 0}]]
local BOTH = "rrg. bbw. .... .gw. .rb. .rb."

local function shown(files, ...)
  files["art/ui.png"] = files["art/ui.png"] or IMAGE
  return sheets.spell(sheets.draw(files, { ... }, 4, 3))
end

for _, case in ipairs {
  { "a hash", '{"frames": {"a.png": {$PLAIN}, "dir/b": {$TURNED}}, "meta": {"image": "ui.png"}}' },
  { "an array", '{"frames": [{"filename": "a.png", $PLAIN}, {"filename": "dir/b", $TURNED}]}' },
  { "a BOM and CRLF", '\xef\xbb\xbf{"frames":\r\n{"a.png": {$PLAIN},\r\n"dir/b": {$TURNED}}}\r\n' },
  { "an artist's path", [[{"frames": {"a.png": {$PLAIN}, "dir/b": {$TURNED}}, "meta": {"image": "C:\\x\\ui.png"}}]] },
  { "Phaser's pages", [[{"textures": [{"image": "ui.png", "frames": [{"filename": "a.png", $PLAIN}]},
    {"image": "../art/ui.png", "frames": [{"filename": "dir/b", $TURNED}]}]}]] },
  { "inner padding", [[{"frames": {"a.png": {"frame": {"x": 1, "y": 2, "w": 5, "h": 4},
    "spriteSourceSize": {"x": 0, "y": 0, "w": 3, "h": 2}}, "dir/b": {$TURNED}}}]] },
  { "generic XML", [[<TextureAtlas imagePath="ui.png"><sprite n="a.png" x="2" y="3" w="3" h="2"/>
    <sprite n="dir/b" x="2" y="3" w="3" h="2" oX="1" oY="0" oW="4" oH="3" r="y"/></TextureAtlas>]] },
  { "Sparrow's XML", [[<TextureAtlas imagePath="sheet.png"><SubTexture name="a.png" x="2" y="3" width="3" height="2"/>
    <SubTexture name="dir/b" x="2" y="3" width="3" height="2" frameX="-1" frameY="0" frameWidth="4" frameHeight="3"
    rotated="true"/></TextureAtlas>]] },
} do
  t.test("plain, trimmed and turned frames by name and number, from " .. case[1], function()
    local path = case[1]:find("XML") and "art/ui.xml" or "art/ui.json"
    local text = case[2]:gsub("%$(%u+)", { PLAIN = PLAIN, TURNED = TURNED })
    t.equal(shown({ [path] = text }, path .. "#a.png", path .. "#dir/b", path, "./" .. path .. "#2"),
      BOTH .. " " .. BOTH)
  end)
end

t.test("a definition in a file cuts a grid with a margin and spacing, and lists regions", function()
  t.equal(shown({
    ["art/grid.json"] = '{"image": "ui.png", "frame_width": 2, "frame_height": 2, "margin": 1, "spacing": 2}',
    ["art/list.json"] = '{"frames": [{"image": "grid.json#4", "region": [0, 0, 1, 2]}]}',
    ["a#b.png"] = IMAGE,
  }, "art/grid.json#2", "art/grid.json#3", "art/list.json", "a#b.png"):sub(1, 49),
    "gg.. gg.. .... bb.. bb.. .... w... w... .... rrrr")
end)

t.test("a hash keeps its order, unless its frames are only numbered", function()
  local function atlas(first, second)
    return ('{"frames": {"%s": {%s}, "%s": {%s}}, "meta": {"image": "ui.png"}}'):format(first, TURNED, second, PLAIN)
  end
  t.equal(shown({ ["art/a.json"] = atlas("run 10.ase", "run 9.ase"), ["art/b.json"] = atlas("walk 2", "idle 1") },
    "art/a.json#1", "art/b.json#1"), BOTH)
end)

local function run(files, source)
  files["ui.png"], files["main.lua"] = IMAGE, t.init(source) .. [[
    function component.late_update(component, block) io.write(block.animation.frame) end
    function component.on_animation_event(component, block, parent, name) io.write(name) end]]
  return t.succeeds(t.play(files, 9))
end

t.test("Aseprite's JSON gives durations, tags, counts and events", function()
  local frame = "{" .. PLAIN .. ', "duration": 100}'
  t.equal(run({ ["ui.json"] = ([[{"frames": [%s, %s, {%s, "duration": 200}], "meta": {
    "frameTags": [{"name": "go", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}],
    "layers": [{"cels": [{"frame": 0, "data": "!"}]}]}}]]):format(frame, frame, PLAIN) },
    'block:add("animation", { sheet = "ui.json", playing = "go", speed = 6 })'), "32!1233333")
end)

t.test("an animation spans the files of a multipack, and may use its frames' pivots", function()
  local pack = '{"frames": {"%s": {%s}}, "animations": {%s}, "meta": {"image": "ui.png", "related_multi_packs": [%s]}}'
  t.equal(run({
    ["0.json"] = pack:format("a", PLAIN, "", '"1.json", "left out.json"'),
    ["1.json"] = pack:format("b", TURNED, '"go": ["b", "b", "a"]', '"0.json"'),
  }, [[block:add("animation", { sheet = "0.json", playing = "go", speed = 6, use_pivots = true })
    io.write(block.sprite.pivot.x, ",", block.sprite.pivot.y, " ")]]), "1,0 212212212")
end)

t.test("damage and unsupported features are named", function()
  local function atlas(frame, meta)
    return ('{"frames": {"a": {%s}}, "meta": {"image": "ui.png" %s}}'):format(frame, meta or "")
  end
  sheets.expect_errors({ ["ui.png"] = IMAGE, ["loop.json"] = '{"image": "loop.json"}' }, "json", {
    { "", "line" },
    { '{"frames": [\n{]}', "line 2" },
    { "[]", "no 'image', 'frames' or 'file'" },
    { atlas(PLAIN .. '},\n"a": {' .. PLAIN), "line 2: duplicate object key" },
    { atlas(""), "the frame 'a': 'frame' is missing" },
    { atlas('"frame": {"x": 0, "y": 0, "w": 2}'), "'h' is missing" },
    { atlas('"frame": {"x": 0, "y": 0, "w": -2, "h": 1}'), "'w' must be a whole number" },
    { atlas('"frame": {"x": 7, "y": 0, "w": 2, "h": 1}'), "not within the image" },
    { atlas(PLAIN .. ', "duration": -1'), "a duration must be" },
    { atlas(PLAIN .. ', "triangles": []'), "polygon packing" },
    { atlas(PLAIN):gsub("ui", "gone"), "its image 'gone.png' is missing" },
    { atlas(PLAIN, ', "frameTags": [{"name": "t", "from": 0, "to": 1}]'), "the tag 't' ends at frame 2" },
    { atlas(PLAIN, ', "frameTags": [{"name": "t", "from": 0, "to": 0, "direction": "x"}]'), "the direction 'x'" },
    { atlas(PLAIN, '}, "animations": {"go": ["b"]'), "'go' shows 'b', which is no frame" },
    { '{"image": "loop.json"}', "each other's frames" },
  })
  sheets.expect_errors({ ["ui.png"] = IMAGE }, "xml", {
    { "<map/>", "not <TextureAtlas>" },
    { '<TextureAtlas imagePath="ui.png">\n<sprite x="1" y="nan"/></TextureAtlas>', "line 2: 'y' must be a number" },
  })
end)

t.test("a sheet and its frames are freed once nothing uses them, and load again", function()
  t.equal(t.succeeds(t.play({
    ["conf.lua"] = "return { width = 8, height = 8 }", ["a.ase"] = t.fixture("example.aseprite"),
    ["main.lua"] = [[
      local bytes = {}
      function component.update(component, block)
        local step = cs.timing.step_count
        if step % 1300 == 1 then
          collectgarbage()
          bytes[#bytes + 1] = cs.debug.stats().native_bytes
          block:spawn { name = "a", animation = { sheet = "a.ase" } }
        elseif step % 1300 == 2 then
          assert(cs.debug.stats().native_bytes > bytes[#bytes])
          block.a:destroy()
        end
        if step == 2602 then print(bytes[3] - bytes[2]) end
      end]],
  }, 2603)), "0\n")
end)
