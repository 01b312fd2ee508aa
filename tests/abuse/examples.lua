-- Good calls that can't be made up from a declaration or from parameters' names, by system or other group.
-- Every value in them, however deep, is replaced in turn.
local function lines(text)
  local list = {}
  for line in text:gsub("\n      +", " "):gmatch("%S[^\n]*") do
    list[#list + 1] = line
  end
  return list
end

local examples = {}

examples.fields = require("fields")

examples.blocks = lines [[
    STAGE.spawn(STAGE, "kit", { name = "a", enabled = true, { name = "part", script = { number = 2 } } })
    STAGE:spawn({ prefab = "kit", pause_mode = "run", visible = true, sprite = {}, "kit", { script = true } })
    STAGE.add(STAGE, "sprite", { layer = 1 })
    STAGE.remove(BLOCK, "collider")
    STAGE.child(BLOCK, "a")
    STAGE.send(BLOCK, "ring", 1)
    BLOCK:send("move", 1, 1)
    STAGE.destroy(BLOCK)
    local _ = BLOCK["name"], DESTROYED["name"], DYING["name"], tostring(BLOCK)
    BLOCK.name = "a" BLOCK.enabled = true BLOCK.visible = true BLOCK.pause_mode = "run"
    DESTROYED.enabled = true
    local _ = BLOCK.sprite["layer"], BLOCK.sprite.color[1], IMAGE["width"], cs["draw"], cs.game["id"], cg["args"]
    BLOCK.sprite["layer"] = 1 BLOCK.sprite.color[1] = 1 IMAGE["filter"] = "linear"
    local _ = DESTROYED_SPRITE["layer"]
    local _ = DESTROYED_COLOR[1]
    DESTROYED_COLOR[1] = 1
    BLOCK.transform.translate(BLOCK.transform, 1, 1)
    local _ = BLOCK.sprite.color == 1, BLOCK.tilemap.solid[1]
]]

examples.cg = lines [[
    cg.prop({ type = "integer", default = 1, min = 0, max = 2, doc = "a" })
    cg.prop({ choices = { "a" }, default = "a" })
    for _ in cg.sorted_pairs({ 1, ["a"] = 2 }) do end
    tostring(cg.vec2(1, 2) + 1) tostring(cg.vec3(1, 2, 3) / 1) tostring(cg.color(1, 1, 1, 1))
    VEC2.dot(VEC2, VEC2) VEC2.cross(VEC2, VEC2) VEC2.rotated(VEC2, 1) VEC2.angle(VEC2) VEC2.unpack(VEC2)
    VEC3.dot(VEC3, VEC3) VEC3.cross(VEC3, VEC3) VEC3.lerp(VEC3, VEC3, 0.5) VEC3.unpack(VEC3)
    VEC2.length(VEC2) VEC2.distance(VEC2, VEC2) VEC2.normalized(VEC2) VEC2.copy(VEC2) VEC2["x"] = VEC2["y"]
    COLOR.lerp(COLOR, "#102030", 0.5) COLOR.with_alpha(COLOR, 1) COLOR.to_hex(COLOR) COLOR.unpack(COLOR)
    COLOR["r"] = COLOR["g"]
]]

examples.audio = lines [[
    cs.audio.play(CLIP, { volume = 1, pitch = 1, pan = 0, loop = true, group = "a", position = 0.1, fade = 0.1 })
    cs.audio.music("example.ogg", { volume = 1, pan = 0, loop = true, group = "a", position = 0.1, fade = 0.1 })
]]

examples.canvas = lines [[
    cs.canvas.render_to(CANVAS, FUNCTION, 1)
    CANVAS:render_to(cs.draw.image, IMAGE)
]]

examples.clip = lines [[
    cs.audio.play(cs.clip.new(8000, 1, { 0, 1, 0.5, 0 }), { loop = true })
]]

examples.collider = lines [[
    cs.collider.move(MOVER, 3, 3, true)
    MOVER.collider.points = { 0, 0, 9, 0, 0, 9 } MOVER.collider.shape = "polygon" MOVER.collider:move(3, 3)
]]

examples.draw = lines [[
    cs.draw.arc("fill", "pie", 1, 1, 9, 0, 1, 0)
    cs.draw.arc("line", 1, 1, 9, 0, 1, 0)
    cs.draw.rectangle("line", 1, 1, 9, 9, 2, 2)
    cs.draw.set_line_width(3) cs.draw.set_line_join("miter") cs.draw.line(0, 0, 9, 0, 9, 9)
      cs.draw.circle("line", 1, 1, 5)
    cs.draw.scale(2, 2) cs.draw.text({ "#ff0000", "a", { 1, 1, 1 }, 5 }, 1, 1) cs.draw.circle("fill", 1, 1, 5)
    cs.draw.text_wrapped({ { 1, 1, 1 }, "a b c" }, 0, 0, 9, "justify")
    cs.draw.push("all") cs.draw.pop()
    cs.draw.stencil(FUNCTION, "replace", 1, true)
    cs.draw.set_canvas(CANVAS) cs.draw.image(IMAGE) cs.draw.capture()
    cs.draw.set_shader(SHADER) SHADER:send("mask", IMAGE) cs.draw.mesh(MESH)
]]

examples.font = lines [[
    cs.draw.set_font(cs.font.load("example.ttf", 9, "nearest")) cs.draw.text("AB")
    cs.draw.set_font(cs.font.load("tiny.fnt", 9)) cs.draw.text("AB")
    cs.font.set_fallbacks(FONT, FONT, nil)
    cs.font.get_kerning(FONT, "A", "V")
]]

examples.gamepad = lines [[
    cs.gamepad.is_down(1, "a", "b")
    cs.gamepad.pressed(1, "a")
    cs.gamepad.released(1, "a")
    cs.gamepad.get_axis(1, "leftx")
    cs.gamepad.set_dead_zone(0.1)
    cs.gamepad.load_mappings("pads.txt")
]]

examples.input = lines [[
    cs.input.bind("jump", "space", "pad2:leftx-")
    cs.input.bind("jump", { "mouse:1" })
    cs.input.set_bindings({ ["jump"] = { "space" } })
    cs.input.axis("jump", "jump")
    cs.input.vector("jump", "jump", "jump", "jump")
    cs.input.set_source(FUNCTION)
    local _ = MENU; cs.input.feed("keypressed", "return", "return", true)
    local _ = MENU; cs.input.feed("mousepressed", 1, 1, 1, true, 1)
    local _ = MENU; cs.input.feed("mousemoved", 1, 1, 1, 1, true) cs.input.feed("wheelmoved", 1, 1)
    local _ = MENU; cs.input.feed("gamepadaxis", 1, "leftx", 1) cs.input.feed("gamepadpressed", 1, "a")
    cs.input.feed("touchpressed", 1, 1, 1, 1, 1, 1)
    cs.input.feed("joystickhat", 1, 1, "u") cs.input.feed("joystickaxis", 1, 1, 1)
      cs.input.feed("joystickpressed", 1, 1)
    cs.input.feed("joystickadded", 1, "a", "a", true) cs.input.feed("joystickremoved", 1)
    cs.input.feed("resize", 1, 1) cs.input.feed("focus", true)
]]

examples.json = lines [[
    cs.json.encode({ 1, { ["a"] = "b" } }, true)
]]

examples.keyboard = lines [[
    cs.keyboard.is_down("a", "b")
    cs.keyboard.is_scancode_down("a", "b")
    cs.keyboard.pressed("a", "b")
    cs.keyboard.released("a", "b")
]]

examples.map = lines [[
    cs.map.get_levels("example.ldtk")
    STAGE:spawn { tilemap = { solid = "a", map = cs.map.new({ tile_width = 4, tile_height = 4, columns = 2, rows = 2,
      infinite = true, orientation = "hexagonal", hex_side = 2, stagger_axis = "x", stagger_index = "even",
      properties = { a = 1 }, tilesets = { { image = "tiles.png", name = "t", first_tile = 1, tile_width = 4,
      margin = 0,
      spacing = 0 } }, layers = { { name = "a", fill = 1, tiles = { { 1, 2 } } } } }) } }
    STAGE:spawn { tilemap = { solid = { "a", "b" }, map = cs.map.new { tile_width = 4, tilesets = { { image =
      "tiles.png",
      tiles = { [1] = { class = "c", properties = {}, frames = { 1, 2 }, duration = 0.1, shapes = { { width = 2,
      height = 2 } } } } } }, layers = { { name = "a", tiles = { { 1 } }, x = 1, visible = true, opacity = 1,
      color = "#ffffff", parallax = { 1, 1 }, draw_layer = 1 }, { name = "b", objects = { { name = "o", class = "kit",
      x = 1, y = 1, width = 2, rotation = 1, tile = 1 }, { points = { 0, 0, 4, 0, 0, 4 } } } } } } } }
]]

examples.mesh = lines [[
    cs.draw.mesh(cs.mesh.new({ { 0, 0, 0, 0, 1, 1, 1, 1 }, { 9, 0 }, { 0, 9 } }, "strip", IMAGE))
    cs.mesh.set_vertex_map(MESH, { 1, 2, 3 }) cs.draw.mesh(MESH)
]]

examples.physics = lines [[
    cs.physics.raycast(-9, -9, 9, 9, { "default", BLOCK.name })
    cs.physics.query_point(1, 1, "map", BLOCK.name)
    cs.physics.query_circle(1, 1, 9, "map", BLOCK.name)
    cs.physics.query_box(1, 1, 9, 9, "map", BLOCK.name)
    cs.physics.set_gravity(0, 9, BLOCK.name)
    cs.physics.set_substeps(4, BLOCK.name)
    STAGE:spawn { body = { mass = 1 }, joint = { type = "spring", other = BLOCK, length = 1, stiffness = 1,
      anchor = { 1, 1 } } }
]]

examples.pixels = lines [[
    cs.pixels.map(PIXELS, function() return 1, 1, 1 end)
    cs.pixels.decode(PNG)
]]

examples.random = lines [[
    DICE.random(DICE, 1, 9)
    DICE.between(DICE, 1, 9)
    DICE.normal(DICE, 1, 9)
    DICE.chance(DICE, 0.5)
    DICE.pick(DICE, { 1 })
    DICE.shuffle(DICE, { 1, 2 })
    DICE.set_state(DICE, "0123456789abcdef")
    DICE.set_seed(DICE, 1)
    DICE.get_state(DICE)
    DICE.clone(DICE)
]]

examples.save = lines [[
    cs.save.write("a", { 1, ["key"] = { 2 } })
    cs.save.decode(cs.save.encode({ 1, ["key"] = { 2 } }))
    BLOCK.script.field = 1; STAGE:spawn(cs.save.decode(cs.save.encode(BLOCK.parent)), { name = "a", transform
      = { x = 1 } })
    cs.save.decode("{}")
]]

examples.sequence = lines [[
    cs.sequence.start(BLOCK, FUNCTION, 1)
    cs.sequence.start(STAGE, function() cs.sequence.wait(0.01) end)
    cs.sequence.start(STAGE, function() cs.sequence.wait_until(FUNCTION) end)
]]

examples.shader = lines [[
    cs.shader.new("vec4 effect(vec4 c, Image i, vec2 u, vec2 s) { return c; }")
    cs.shader.send(SHADER, "amount", 1)
    SHADER:send("corners", { 1, 1 }, { 1, 1 })
    SHADER:send("count", 1)
    SHADER:send("mask", IMAGE)
]]

examples.sheet = lines [[
    cs.sheet.get_slice(SHEET, "a", 1)
    STAGE:spawn { animation = { playing = "a", sheet = cs.sheet.define("grid", { image = "tiles.png", frame_width = 4,
      margin = 0, spacing = 0, count = 3, duration = 0.01, clips = { a = { from = 1, to = 2, direction = "pingpong",
      repeats = 1, next = "b" }, b = { 1, { frame = 2, duration = 0.01, event = "e" } } } }) } }
    cs.sheet.define("list", { frames = { "tiles.png", { image = "tiles.png", region = { 0, 0, 2, 2 }, name = "a1" } },
      clips = { a = { prefix = "a" } } })
    cs.sheet.define("file", { file = "example.aseprite", layers = { "robot" } })
]]

examples.system = lines [[
    cs.system.open_url("mailto:")
]]

examples.tilemap = lines [[
    cs.tilemap.get_tile_info(BLOCK, "walls", 1, 1)
    cs.tilemap.get_layer_info(BLOCK, "walls")
    cs.tilemap.get_objects(BLOCK, "things")
    cs.tilemap.change_layer(BLOCK, "walls", { visible = true, opacity = 1, draw_layer = 1 })
    cs.tilemap.set_changes(BLOCK, { { layer = "walls", cells = { 0, 0, 1 }, visible = true, opacity = 1 } })
]]

examples.timer = lines [[
    cs.timer.after(BLOCK.script, 0.01, "ring", 1)
    cs.timer.every(BLOCK, 0.01, FUNCTION, 1)
    TASK.cancel(TASK)
    TASK.is_active(TASK)
    TASK.get_remaining(TASK)
]]

examples.tween = lines [[
    cs.tween.to(BLOCK.script, 0.02, { ["number"] = 2, aim = { x = 1 }, tint = "#102030" }, "quad_out",
      { delay = 0, repeats = 1, yoyo = true, on_end = "ring" })
    cs.tween.ease("elastic_out", 0.5)
]]

examples.ui = lines [[
    cs.ui.open(BLOCK.script, { width = 30, height = 30, anchor = "top", offset_x = 1, modal = true, pauses = true,
      theme = { padding = 1 }, on_back = "ring", on_close = FUNCTION, on_focus = FUNCTION, cs.ui.button("a") })
    MENU:add(cs.ui.label({ text = "a b", align = "left", font = FONT, color = "#ffffff", width = 9, height =
      9, name = "a" }))
    MENU:add(cs.ui.button({ text = "a", on_press = FUNCTION, visible = true, enabled = true }))
    MENU:add(cs.ui.toggle({ value = true, on_change = FUNCTION })):focus() cs.input.feed("keypressed", "space")
    MENU:add(cs.ui.slider({ value = 1, min = 0, max = 2, step = 1, format = nil })):focus() PRESS.left()
    MENU:add(cs.ui.choice({ items = { "a", "b" }, value = 1 })):focus() PRESS.left()
    MENU:add(cs.ui.list({ items = { "a", "b" }, value = 1, rows = 2 })):focus() PRESS.down()
    MENU:add(cs.ui.field({ value = "a", placeholder = "b", max_length = 9, allowed = "%a" })):focus()
      cs.input.feed("textinput", "a") cs.input.feed("textedited", "a", 0, 1) PRESS.left()
    MENU:add(cs.ui.binding({ action = "jump", prompt = "a" })):focus() PRESS.space() cs.input.feed("keypressed", "a")
    MENU:add(cs.ui.row({ spacing = 1, cs.ui.column({ spacing = 1, height = 9, nil }) }), 1)
    MENU["height"] = MENU["width"]
    MENU.add(MENU, BUTTON, 1)
    MENU.find(MENU, "ok")
    MENU.remove(MENU) MENU.clear(MENU) MENU.focus(MENU) MENU.get_focus(MENU) MENU.get_rect(MENU) MENU.is_open(MENU)
    cs.ui.close(MENU)
    BUTTON.text = "a"; cs.ui.set_theme({ font = FONT, accent = "#ffffff", padding = 1, spacing = 1, radius = 1 })
]]

examples.window = lines [[
    cs.window.set_cursor("tiles.png", 1, 1)
]]

return examples
