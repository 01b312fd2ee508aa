local shell = require("shell")

-- A save's errors name the field, and its caller knows the slot.
local saves = { is_nameless = true }

saves.seeds = { "world.json", "table.json" }

local function build_world()
  local top = components:spawn { enemy = {}, camera = { smoothing = 0.2, bounds = { 0, 0, 99, 99 } },
    { name = "map", tilemap = { map = "example.tmx", solid = { "walls" } } },
    { name = "fire", particles = { rate = 60, colors = { "#ff0000", "#00ff00" }, sizes = { 1, 2 } },
      sound = { clip = "example.wav", loop = true } },
    { name = "hero", animation = { sheet = "example.aseprite" }, enemy = { list = { 1, { a = cg.color(1, 0, 0) } } },
      collider = { shape = "polygon", points = { 0, 0, 4, 0, 0, 4 }, hits = { "map" } }, body = { velocity_x = 9 } },
  }
  top:spawn { collider = { shape = "circle" }, body = {}, joint = { type = "spring", other = top.hero },
    sprite = { image = cs.image.load("tiles.png"):region(0, 0, 2, 2) } }
  top.map.tilemap:set_tile("walls", 0, 0, 2, true)
  top.map.tilemap:change_layer("sky", { opacity = 0.2 })
  top.camera.follow, top.enemy.friend, top.enemy.eye = top.hero, top.fire, top.camera
  top.enemy.alarm = cs.timer.every(top.enemy, 0.02, "ring", 1, top.hero)
  cs.tween.to(top.hero.sprite, 0.2, { color = { a = 0 } }, "quad_out", { yoyo = true, repeats = 3 })
  cs.tween.to(top.enemy, 0.1, { speed = 3, aim = { 1, 2 } }, "linear", { delay = 0.07, on_end = "ring" })
  return top
end

local function write_unsealed(path, value)
  shell.write(path, (cs.save.encode(value):gsub('  "checksum"[^\n]*\n', "")))
end

function saves.prepare()
  local top = build_world()
  for _ = 1, 3 do
    coroutine.yield()
  end
  -- These leave collision events due.
  top:spawn { transform = { x = 520 }, collider = { sensor = true } }
  top:spawn { transform = { x = 560 }, collider = {} }
  top:spawn { transform = { x = 500 }, collider = {} }.collider:move(99, 0)
  write_unsealed("world.json", top)
  top:destroy()
  local shared = { 1, [true] = 0 / 0, [0.5] = "\255" }
  shared.again = shared
  write_unsealed("table.json", { shared, { shared }, cg.vec2(1, 2), cg.vec3(1, 2, 3), cs.random.new(1), cs.json.null,
    cs.font.load("tiny.fnt"), cs.sheet.load("example.aseprite"), components, components.transform })
end

function saves.load(path, stage)
  local saved, _, detail = cs.save.decode(shell.read(path))
  assert(saved, detail)
  return getmetatable(saved) and stage:spawn(saved) or saved
end

function saves.play(loaded)
  for _ = 1, 3 do
    coroutine.yield()
  end
  cs.save.encode(loaded)
end

return saves
