-- The rows of the comparison with LÖVE.
local BATCH_OR_NOT = { "batch", "plain" }

---@type BenchScene[]
return {
  { title = "2,000 blocks", folder = "blocks", arguments = "2000", ways = BATCH_OR_NOT, target = 4,
    frames = 2000, drawn_frames = 200 },
  { title = "30,000 blocks", folder = "blocks", arguments = "30000", ways = BATCH_OR_NOT, target = 4,
    drawn_frames = 30 },
  { title = "300,000 blocks", folder = "blocks", arguments = "300000", ways = { "batch" }, target = 3,
    frames = 60 },
  { title = "2,000 blocks, JIT off", folder = "blocks", arguments = "2000", ways = BATCH_OR_NOT, target = 0.5,
    is_interpreted = true, drawn_frames = 200 },
  { title = "12,000 bullets", folder = "bullets", target = 2, drawn_frames = 60 },
  { title = "20,000 immediate sprites", folder = "images", arguments = "20000 1", ways = BATCH_OR_NOT, target = 4,
    drawn_frames = 30 },
  { title = "10,000 sprites from 16 images", folder = "images", arguments = "10000 16", target = 10,
    drawn_frames = 20 },
  { title = "9,000 mixed shapes", folder = "shapes", target = 4, drawn_frames = 20 },
  { title = "1,000 changing labels", folder = "labels", ways = { "print", "text" }, target = 3, drawn_frames = 60 },
  { title = "50,000 particles", folder = "particles", target = 3, drawn_frames = 30 },
  { title = "1,500 bodies in a pile", folder = "pile", target = 1.5, drawn_frames = 200 },
  { title = "A town of 60 kinds", folder = "town", ways = { "table", "insertion" }, drawn_frames = 100 },
  { title = "10,000 animated sprites", folder = "animation", ways = {}, drawn_frames = 60 },
  { title = "A scrolling 1,000 × 1,000 map", folder = "map", ways = {}, drawn_frames = 60 },
  { title = "10,000 sensor bullets, 200 targets", folder = "sensors", ways = {}, drawn_frames = 60 },
}
