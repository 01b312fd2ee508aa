-- Times each scene beside its LÖVE twin.
local chart = require("chart")
local timing = require("timing")
local town = require("town.make")

---@class BenchScene
---@field title string
---@field folder string in bench/scenes, and in bench/love for the twin
---@field arguments string?
---@field ways string[]? the twin's ways of doing the work, of which the fastest counts; {} for no twin
---@field is_interpreted boolean?
---@field target number? for the ratio of engine times
---@field frames integer? to time for engine time
---@field drawn_frames integer? to time when they are really drawn; nil if that would take minutes

---@class BenchTimes
---@field ours number milliseconds
---@field theirs number? milliseconds
---@field ratio number?
---@field ratios number[] in rising order
---@field peak number our longest frame over our mean

local ENGINE_FRAMES = 400

local median, number_in = timing.median, timing.number_in
local renderer

---@param bench Bench
---@param scene BenchScene
---@param prefix string
---@param frames integer
---@return BenchTimes
local function compare(bench, scene, prefix, frames)
  local arguments, ways = scene.arguments or "", scene.ways or { "" }
  local ours, theirs, ratios, peaks = {}, {}, {}, {}
  for round = 1, timing.ROUNDS do
    local json = timing.run("%s %s bench %s/scenes/%s --json --steps %d %s -- %s", prefix, bench.cgame, bench.folder,
      scene.folder, frames, scene.is_interpreted and "--no-jit" or "", arguments)
    renderer = json:match('"renderer": "(.-)"')
    ours[round], peaks[round] = number_in(json, "median_ms"), number_in(json, "max_ms") / number_in(json, "mean_ms")
    for _, way in ipairs(ways) do
      json = timing.run("%s %s love %s/love %s %d %s %s", scene.is_interpreted and "NO_JIT=1" or "", prefix,
        bench.folder, scene.folder, frames, arguments, way)
      theirs[round] = math.min(theirs[round] or math.huge, number_in(json, "median_ms"))
      ratios[round] = theirs[round] / ours[round]
    end
  end
  return { ours = median(ours), theirs = median(theirs), ratio = median(ratios), ratios = ratios, peak = median(peaks) }
end

---@param milliseconds number?
---@return string
local function show_time(milliseconds)
  return milliseconds and (milliseconds < 1 and "%.3f" or "%.2f"):format(milliseconds) or ""
end

---@param milliseconds number?
---@return string
local function show_fps(milliseconds)
  return milliseconds and (milliseconds < 100 and "%.0f" or "%.1f"):format(1000 / milliseconds) or ""
end

---@param times BenchTimes
---@return string
local function show_ratio(times)
  local ratios = times.ratios
  return times.ratio and ("**%.2f** (%.1f–%.1f)"):format(times.ratio, ratios[1], ratios[#ratios]) or ""
end

---@param bench Bench
---@param scene BenchScene
---@return ChartBar?
local function print_row(bench, scene)
  local engine = compare(bench, scene, timing.ENGINE_ONLY, scene.frames or ENGINE_FRAMES)
  local drawn_frames = not os.getenv("ENGINE_ONLY") and scene.drawn_frames
  local whole = drawn_frames and compare(bench, scene, "env", drawn_frames) or {}
  print(("| %s |"):format(table.concat({
    scene.title, show_time(engine.ours), show_time(engine.theirs), show_ratio(engine), scene.target or "",
    ("%.1f"):format(engine.peak), show_fps(whole.ours), show_fps(whole.theirs), show_ratio(whole),
  }, " | ")))
  return engine.ratio and { title = scene.title, engine = engine.ratio, whole = whole.ratio }
end

---@param bench Bench
return function(bench)
  local bars, has_rows = {}, false
  town.make_game(bench.folder .. "/scenes/town", 10)
  town.make_twin(bench.folder .. "/love/town")
  for _, scene in ipairs(require("scenes")) do
    if bench.wants(scene.title) then
      if not has_rows then
        timing.print_header("Beside LÖVE", "Scene", "Engine ms", "LÖVE's", "Ratio", "Target", "Longest ÷ mean",
          "Whole-frame FPS", "LÖVE's", "Ratio")
      end
      bars[#bars + 1], has_rows = print_row(bench, scene), true
    end
  end
  if has_rows then
    print(("\nRenderer: %s\nChart: %s/performance.svg"):format(renderer, bench.folder))
    chart.write(bench.folder .. "/performance.svg", bars)
  end
end
