-- The frames in each picture. Blocks and saves refer to them by these names.
cs.sheet.define("fox", {
  image = "images/fox.png", frame_width = 24,
  clips = {
    idle = { frames = { 1, 2, 4, 2, 1, 2, 4, 3 }, duration = 0.25 },
    run = { frames = { 5, { frame = 6, event = "step" }, 7, 8, { frame = 9, event = "step" }, 10 }, duration = 0.07 },
    jump = { 11 }, fall = { 12 }, hurt = { 13 },
  },
})
cs.sheet.define("beetle", { image = "images/beetle.png", frame_width = 20 })
cs.sheet.define("bat", { image = "images/bat.png", frame_width = 24, duration = 0.07 })
cs.sheet.define("ember", { image = "images/ember.png", frame_width = 12 })
cs.sheet.define("flame", { image = "images/flame.png", frame_width = 24, duration = 0.08 })
cs.sheet.define("lamp", { image = "images/lamp.png", frame_width = 16, clips = { dark = { 1 }, lit = { 2 } } })
cs.sheet.define("mushroom", {
  image = "images/mushroom.png", frame_width = 24,
  clips = { rest = { 1 }, bounce = { frames = { 2, 3, 1, 3 }, duration = 0.06, repeats = 1, next = "rest" } },
})
