local t = require("lib.spec")

local STEP = 1 / 60

cs.sheet.define("grid", {
  image = "fixtures/quarters.png", frame_width = 2, frame_height = 4, duration = STEP,
  clips = {
    forward = { from = 1, to = 3 },
    reverse = { from = 1, to = 3, direction = "reverse" },
    bounce = { from = 1, to = 3, direction = "pingpong" },
    bounce_back = { from = 1, to = 3, direction = "pingpong_reverse" },
    twice = { from = 4, to = 5, repeats = 2 },
    thrice = { from = 1, to = 3, direction = "pingpong", repeats = 3 },
    uneven = { { frame = 1, duration = 2 * STEP }, 2, { frame = 3, duration = 3 * STEP, event = "hit" } },
    swing = { frames = { { frame = 1, duration = 2 * STEP }, 2, { frame = 3, duration = 3 * STEP } },
      direction = "pingpong_reverse", repeats = 4 },
    slow = { from = 1, to = 4, duration = 0.1 },
    lead = { frames = { 7, 8 }, next = "forward" },
    single = { frames = { 6 }, direction = "pingpong" },
    instant = { from = 1, to = 2, duration = 0 },
    tick = { frames = { 1 }, duration = 0, next = "tock" },
    tock = { frames = { 2 }, duration = 0, next = "tick" },
  },
})

local function spawn(stage, playing, values)
  values = values or {}
  values.sheet, values.playing = values.sheet or "grid", playing
  local block = stage:spawn { animation = values, viewer = {} }
  return block.animation, block.viewer.log, block
end

-- The frame now, and after each step.
local function watch(animation, steps)
  local frames = { animation.frame }
  for _ = 1, steps do
    t.step()
    frames[#frames + 1] = animation.frame
  end
  return table.concat(frames)
end

for _, case in ipairs {
  { "forward", "123123123" }, { "reverse", "321321321" }, { "bounce", "123212321" }, { "bounce_back", "321232123" },
  { "twice", "454555555" }, { "thrice", "123212333" }, { "uneven", "112333112" }, { "lead", "781231231" },
  { "swing", "3332112333211233333" }, { "single", "666" }, { "instant", "122" }, { "slow", "1111112222223333334" },
  { "forward", "123333", loop = false }, { "bounce", "1232111", loop = false }, { "forward", "1321", speed = 2 },
  { "forward", "112233", speed = 0.5 }, { "forward", "111", speed = 0 }, { "forward", "3213213", speed = -1 },
  { "forward", "12345455", next = "twice" }, { "twice", "545444", speed = -1 },
} do
  t.test(("%s shows %s"):format(case[1], case[2]), function(stage)
    local animation = spawn(stage, case[1], { loop = case.loop, speed = case.speed, next = case.next })
    t.equal(watch(animation, #case[2] - 1), case[2])
  end)
end

t.test("with no clip, all frames play, on a sprite that it adds", function(stage)
  local animation, _, block = spawn(stage, nil)
  t.equal(block.sprite.image, "grid#1")
  t.equal(watch(animation, 9), "1234567812")
  t.equal(block.sprite.image, "grid#2")
end)

t.test("playing the current clip does not restart it, even once it has ended", function(stage)
  local animation = spawn(stage, "forward", { loop = false })
  for _, frame in ipairs { 2, 3, 3, 3 } do
    t.step()
    animation:play("forward")
    animation.playing = "forward"
    t.equal(animation.frame, frame)
  end
  t.equal(animation.ended, true)
  animation:restart()
  t.equal({ animation.frame, animation.ended }, { 1, false })
end)

t.test("scripts hear of frames, events, rounds and the end, in order", function(stage)
  local animation, log = spawn(stage, "uneven")
  t.step(7)
  animation:play("twice", "single")
  t.step(5)
  t.equal(log, { 1, 2, 3, "event hit", "loop uneven", 1, 4, 5, 4, 5, "end twice", 6, "loop single", 6 })
  t.equal({ animation.playing, animation.next }, { "single" })
end)

t.test("frames that a fast clip passes are still told, and its end only once", function(stage)
  local _, log = spawn(stage, "uneven", { speed = 100, loop = false })
  t.step(3)
  t.equal(log, { 1, 2, 3, "event hit", "end uneven" })
end)

t.test("clips that take no time, and huge speeds, end the step", function(stage)
  local _, chain = spawn(stage, "tick")
  local _, once = spawn(stage, "instant", { loop = false })
  local _, fast = spawn(stage, "single", { speed = 1e6 })
  t.step(2)
  t.equal(chain, { 1, "end tick", 2, "end tock" })
  t.equal(once, { 1, 2, "end instant" })
  t.equal(#fast, 1 + 2 * 2 * 256)
end)

t.test("an ended clip runs back when the speed turns", function(stage)
  local animation, log = spawn(stage, "forward", { loop = false })
  t.step(4)
  animation.speed = -1
  t.step(5)
  t.equal(log, { 1, 2, 3, "end forward", 2, 1, "end forward" })
  animation:play("twice")
  animation.speed = 1
  t.equal(animation.frame, 4)
end)

t.test("a copy of the properties goes on from the same place", function(stage)
  for _, clip in ipairs { "swing", "bounce", "lead", "slow" } do
    for steps = 1, 19, 3 do
      local original, log = spawn(stage, clip, { speed = 0.7 })
      t.step(steps)
      local copy, copied_log = spawn(stage, original.playing,
        { speed = original.speed, time = original.time, frame = original.frame, next = original.next })
      local heard = #log
      t.step(12)
      t.equal({ copy.time, copy.frame, copy.ended }, { original.time, original.frame, original.ended })
      t.equal(copied_log, { unpack(log, heard + 1) })
    end
  end
end)

t.test("frame and time seek", function(stage)
  local animation, log, block = spawn(stage, "slow", { frame = 3 })
  t.near(animation.time, 0.2)
  animation.time = 0.95
  t.equal({ animation.frame, block.sprite.image }, { 2, "grid#2" })
  animation.frame = 4
  t.step()
  t.equal({ block.sprite.image, log }, { "grid#4", {} })
end)

t.test("a new sheet keeps the place if it has the clip", function(stage)
  cs.sheet.define("skin", { image = "fixtures/quarters.png", frame_width = 1, clips = { slow = { 5, 6, 7, 8 } } })
  local animation, _, block = spawn(stage, "slow", { time = 0.25 })
  animation.sheet = "skin"
  t.equal({ animation.playing, block.sprite.image }, { "slow", "skin#7" })
  animation.sheet = cs.sheet.load("fixtures/example.aseprite")
  t.equal({ animation.playing, animation.frame }, { nil, 1 })
  animation.sheet = nil
  t.equal(watch(animation, 1), "00")
end)

t.test("it rests while its block is disabled or the game is paused", function(stage)
  local animation, _, block = spawn(stage, "forward")
  block.enabled = false
  t.equal(watch(animation, 2), "111")
  block.enabled = true
  cs.timing.set_paused(true)
  t.equal(watch(animation, 2), "111")
end)

t.test("a script may destroy blocks and change sheets as it hears", function(stage)
  local _, first_log, first = spawn(stage, "forward", { speed = 3 })
  local _, second_log, second = spawn(stage, "forward", { speed = 3 })
  first.viewer.hooks.frame = function(block)
    block.animation.sheet = nil
    second:destroy()
    first:destroy()
  end
  second.viewer.hooks = first.viewer.hooks
  t.step(2)
  t.equal(#first_log + #second_log, 1)
end)

t.test("mistakes are errors that change nothing", function(stage)
  local animation = spawn(stage, "forward")
  t.raises(function() animation:play("froward") end, "the sheet 'grid' has no clip 'froward'; it has bounce,")
  t.raises(function() animation.playing = "x" end, "no clip 'x'")
  t.raises(function() animation.next = "x" end, "no clip 'x'")
  t.raises(function() animation.frame = 4 end, "the clip 'forward' does not show frame 4")
  t.raises(function() animation.speed = 0 / 0 end, "animation.speed must be")
  t.raises(function() animation.sheet = "gird" end, "can't load the sheet 'gird'")
  t.raises(function() spawn(stage, "x") end, "no clip 'x'")
  t.raises(function() spawn(stage, nil, { frame = -1 }) end, "has the frames 1 to 8, not -1")
  t.equal({ animation.playing, watch(animation, 3) }, { "forward", "1231" })
end)

t.test("an Aseprite file's tags, durations and cel texts play", function(stage)
  local animation, log = spawn(stage, "hop", { sheet = "fixtures/example.aseprite" })
  local sheet = cs.sheet.load(animation.sheet)
  t.equal({ sheet.frame_count, sheet.clips, sheet:has_clip("run") }, { 12, { "idle", "walk", "hop" }, false })
  t.near(sheet:get_duration("idle"), 1)
  t.step(40)
  t.equal(log, { 8, 9, 10, 11, 12, "event step", "end hop" })
end)

t.test("a definition may change a file's tag", function(stage)
  cs.sheet.define("hopper", { file = "fixtures/example.aseprite", clips = { hop = { duration = STEP, repeats = 0 } } })
  t.equal(watch(spawn(stage, "hop", { sheet = "hopper" }), 6), "8910111289")
end)

t.test("wrong definitions say what is wrong, and leave the name free", function()
  local image = "fixtures/quarters.png"
  for _, case in ipairs {
    { {}, "no 'image', 'frames' or 'file'" },
    { { image = image, frame_widht = 2 }, "'frame_widht' is not one of image, frame_width" },
    { { image = image, frame_width = 9 }, "no frame of 9 x 8 pixels fits" },
    { { image = image, duration = -1 }, "a duration must be from 0" },
    { { image = "nowhere.png" }, "nowhere.png" },
    { { image = print }, "must be plain data" },
    { { frames = {} }, "it has no frames" },
    { { image = image, frames = { image, { region = { 4, 4, 5, 4 } } } }, "frame 2: the region" },
    { { image = image, clips = { a = {} } }, "the clip 'a' has no frames" },
    { { image = image, clips = { a = { 2 } } }, "item 1: a frame must be a name, or a number from 1 to 1" },
    { { image = image, clips = { a = { next = "b" } } }, "no clip 'b' to play next" },
    { { image = image, clips = { a = { direction = "up" } } }, "the direction 'up'" },
    { { file = "fixtures/example.aseprite", layers = { "hat" } }, "it has no layer 'hat'" },
  } do
    t.raises(function() cs.sheet.define("wrong", case[1]) end, "'wrong'", case[2])
  end
  local sheet = cs.sheet.define("wrong", { image = image, frame_width = 3 })
  t.equal(cs.image.load("wrong#1").width, 3)
  t.equal(cs.sheet.define("wrong", { image = image, frame_width = 3 }), sheet)
  t.raises(function() cs.sheet.define("wrong", { image = image }) end, "already defined")
end)

t.test("a frame's name comes before its number", function(stage)
  local sheet = cs.sheet.define("named", { image = "fixtures/quarters.png", frames = {
    { name = "2", region = { 0, 0, 1, 1 } }, { name = "w10", region = { 0, 0, 2, 1 } },
    { name = "w9", region = { 0, 0, 3, 1 } }, { name = "wall" },
  }, duration = STEP, clips = { w = { prefix = "w" } } })
  t.equal({ cs.image.load("named#2").width, sheet:get_frame(2).width, sheet:get_frame("w9").width }, { 1, 2, 3 })
  local animation, _, block = spawn(stage, "w", { sheet = sheet })
  t.equal(watch(animation, 3), "3232")
  t.equal(cs.image.load(block.sprite.image), sheet:get_frame(2))
  t.raises(function() cs.image.load("named#5") end, "the sheet 'named' has no frame '5'")
  t.raises(function() sheet:get_frame(0 / 0) end, "has no frame")
end)
