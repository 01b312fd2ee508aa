-- The objects that calls may name. Each is made when it is first named, and goes with the stage.
local world = {}

local makers = {}

local stage, made

world.names = setmetatable({}, {
  __index = function(_, name)
    if not makers[name] then
      return _G[name]
    end
    made[name] = made[name] or makers[name](world.names)
    return made[name]
  end,
})

local function everything()
  local definition = {
    script = {}, particles = { rate = 200, max = 50 },
    animation = { sheet = "example.aseprite" }, sound = { clip = "example.wav", loop = true },
    tilemap = { map = "example.tmx", solid = { "walls" } },
  }
  for _, kind in ipairs(require("api").kinds) do
    definition[kind.name] = definition[kind.name] or {}
  end
  return definition
end

local leftovers = {}

-- Makes what must have been destroyed in an earlier step.
function world.prepare()
  local block = components:spawn(everything())
  leftovers.DESTROYED, leftovers.DESTROYED_SCRIPT = block, block.script
  leftovers.DESTROYED_SPRITE, leftovers.DESTROYED_COLOR = block.sprite, block.sprite.color
  leftovers.ENDED_TASK, leftovers.CLOSED_MENU = cs.timer.after(block, 1, "ring"), cs.ui.open(block, {})
  leftovers.ENDED_VOICE = cs.audio.play("example.wav")
  leftovers.ENDED_VOICE:stop()
  block:destroy()
  for name, value in pairs(leftovers) do
    makers[name] = function() return value end
  end
end

function world.renew()
  if stage then
    stage:destroy()
  end
  cs.timing.set_paused(false)
  cs.audio.stop()
  cs.input.set_source(nil)
  cs.input.bind("jump", "space")
  stage, made = components:spawn {}, {}
end

function world.is_whole()
  for kind in pairs(made.BLOCK and everything() or {}) do
    if not made.BLOCK.alive or not made.BLOCK[kind] then
      return false
    end
  end
  return stage.alive
end

local long_text, deep = ("long "):rep(2000), {}
for _ = 1, 20000 do
  deep = { deep }
end

function makers.STAGE() return stage end
function makers.FUNCTION() return function() end end
function makers.LONG_TEXT() return long_text end
function makers.DEEP() return deep end
function makers.IMAGE() return cs.image.new(cs.pixels.new(8, 8)) end
function makers.CANVAS() return cs.canvas.new(4, 4) end
function makers.PIXELS() return cs.pixels.new(4, 4) end
function makers.FONT() return cs.font.load("example.ttf", 10) end
function makers.CLIP() return cs.clip.load("example.wav") end
function makers.VOICE() return cs.audio.play("example.wav") end
function makers.SHEET() return cs.sheet.load("example.aseprite") end
function makers.MAP() return cs.map.load("example.tmx") end
function makers.MESH() return cs.mesh.new { { 0, 0 }, { 9, 0 }, { 0, 9 } } end
function makers.SHADER() return cs.shader.load("tint.glsl") end
function makers.PNG() return cs.file.read("tiles.png") end
function makers.VEC2() return cg.vec2(1, 2) end
function makers.VEC3() return cg.vec3(1, 2, 3) end
function makers.COLOR() return cg.color(1, 0, 0) end
function makers.BUTTON() return cs.ui.button {} end
function makers.DICE() return cs.random.new(1) end
function makers.TASK() return cs.timer.every(stage, 0, function() end) end
function makers.MENU() return cs.ui.open(stage, { cs.ui.button { name = "ok" } }) end

function makers.LOOP()
  local loop = {}
  loop[1], loop.name = loop, loop
  return loop
end

-- It has every kind, and neighbours to meet.
function makers.BLOCK()
  stage:spawn { transform = { x = 9 }, collider = { shape = "circle" }, body = {} }
  stage:spawn { transform = { y = 15 }, collider = { width = 99 } }
  return stage:spawn(everything())
end

-- It has no body to move its collider.
function makers.MOVER(names)
  return names.BLOCK.parent:spawn { transform = { x = -17 }, collider = {}, sprite = { image = "tiles.png" } }
end

-- TWEEN.kind(values) moves that component of BLOCK's, with an ease that overshoots.
function makers.TWEEN(names)
  return setmetatable({}, {
    __index = function(_, kind)
      return function(values)
        return cs.tween.to(names.BLOCK[kind], 0.03, values, "back_out")
      end
    end,
  })
end

-- PRESS.key() taps that key.
function makers.PRESS()
  return setmetatable({}, {
    __index = function(_, key)
      return function()
        cs.input.feed("keypressed", key)
        cs.input.feed("keyreleased", key)
      end
    end,
  })
end

function makers.DYING()
  local block = stage:spawn(everything())
  block:destroy()
  return block
end

return world
