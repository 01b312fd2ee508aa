-- What `make bench` runs. Each scene is a folder of bench/scenes, with a twin in bench/love.
-- `ways` are the twin's ways of doing the work, of which the fastest counts.
---@class BenchScene
---@field title string
---@field folder string
---@field arguments string?
---@field ways string[]?
---@field whole_frame_count integer frames to time when they are really drawn

---@type BenchScene[]
return {
  { title = "2,000 blocks", folder = "blocks", arguments = "2000", ways = { "batch", "plain" },
    whole_frame_count = 200 },
  { title = "30,000 blocks", folder = "blocks", arguments = "30000", ways = { "batch", "plain" },
    whole_frame_count = 30 },
  { title = "12,000 bullets", folder = "bullets", whole_frame_count = 60 },
}
