-- Times one game, for `cgame bench`. A frame is one step and its picture, unpaced.
local ffi = require("ffi")
local game = require("core.game")
local native = require("core.native")
local source = require("core.source")
local state = require("core.state")

local measure = {}

local DEFAULT_FRAMES = 300
local WARM_UP_FRAMES = 60
local FRAME_LIMIT = 1e7
local DEFAULT_SEED = 1

---@class Measurement
---@field game string
---@field renderer string
---@field frames integer
---@field fps number
---@field mean_ms number
---@field median_ms number
---@field p99_ms number
---@field max_ms number
---@field update_ms number
---@field draw_ms number
---@field draw_calls number a frame
---@field lua_bytes_per_frame number
---@field profile ProfileRow[]?

---Runs up to `count` frames. It allocates nothing itself, so all that is counted is the game's.
---@param count integer
---@param times any a C array for each frame's seconds
---@return integer frames
---@return number update_seconds
---@return number draw_calls
local function run_frames(count, times)
  local frames, update_seconds, draw_calls = 0, 0, 0
  while frames < count and not state.exit_status do
    local start = native.clock_now()
    game.step()
    local stepped = native.clock_now()
    game.frame(0)
    times[frames] = native.clock_now() - start
    update_seconds = update_seconds + stepped - start
    draw_calls = draw_calls + native.screen_draw_calls()
    frames = frames + 1
  end
  return frames, update_seconds, draw_calls
end

---@param count integer
---@return Measurement? nil if the game ended before its first frame
local function time_frames(count)
  local times = ffi.new("double[?]", count)
  local allocated = native.heap_bytes_allocated()
  local frames, update_seconds, draw_calls = run_frames(count, times)
  allocated = native.heap_bytes_allocated() - allocated
  local sorted, total = {}, 0
  for index = 1, frames do
    sorted[index] = times[index - 1] * 1000
    total = total + sorted[index]
  end
  table.sort(sorted)
  return frames > 0 and {
    renderer = ffi.string(native.gl_renderer()),
    frames = frames,
    fps = frames * 1000 / total,
    mean_ms = total / frames,
    median_ms = sorted[math.ceil(frames / 2)],
    p99_ms = sorted[math.ceil(frames * 0.99)],
    max_ms = sorted[frames],
    update_ms = update_seconds * 1000 / frames,
    draw_ms = (total - update_seconds * 1000) / frames,
    draw_calls = draw_calls / frames,
    lua_bytes_per_frame = allocated / frames,
  } or nil
end

---@param path string
---@param parsed Options
---@return Measurement
function measure.game(path, parsed)
  local game_source = source.open(path)
  game.open(game_source, {
    visibility = parsed.headless and "headless" or "either",
    is_unpaced = true,
    is_interpreted = parsed.no_jit,
    seed = parsed.seed or DEFAULT_SEED,
    arguments = parsed.arguments,
  })
  game.start(game_source)
  local profiler = (parsed.profile or parsed.trace) and require("tools.profiler")
  if profiler then
    profiler.start()
  end
  -- A game that quits early is reported on the frames that it did run.
  local warm_up = time_frames(WARM_UP_FRAMES)
  if profiler and not state.exit_status then
    profiler.reset()
  end
  local result = time_frames(math.min(parsed.steps or DEFAULT_FRAMES, FRAME_LIMIT)) or warm_up
  if profiler and result then
    profiler.stop()
    result.profile = profiler.rows()
    if parsed.trace then
      profiler.write_trace(parsed.trace)
    end
  end
  game.stop()
  if not result or state.exit_status ~= 0 then
    error(("%s quit %s"):format(path, result and "with status " .. state.exit_status or "before its first frame"), 0)
  end
  result.game = path
  return result
end

return measure
