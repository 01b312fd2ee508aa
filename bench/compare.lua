-- compare.lua CGAME [TEXT]: times the scenes whose title holds TEXT beside their LÖVE twins.
-- docs/performance.md gives the method.
local cgame, only = arg[1], arg[2] or ""

---An entry of bench/scenes/<folder>/runs.lua. The twin is bench/love/<folder>/main.lua.
---@class BenchScene
---@field title string
---@field folder string
---@field arguments string?
---@field ways string[]? the twin's ways of doing the work, of which the fastest counts; {} for no twin
---@field whole_frame_count integer frames to time when they are really drawn

---@type BenchScene[]
local scenes = {}
for path in assert(io.popen("ls bench/scenes/*/runs.lua")):lines() do
  for _, scene in ipairs(dofile(path)) do
    scene.folder = path:match("([^/]*)/runs.lua$")
    scenes[#scenes + 1] = scene.title:find(only, 1, true) and scene or nil
  end
end

local ROUNDS = tonumber(os.getenv("ROUNDS")) or 5
local ENGINE_FRAME_COUNT = 400

-- Mesa drops all GPU work, which leaves each engine's own time.
local ENGINE_ONLY = "env SDL_VIDEODRIVER=offscreen GALLIUM_NOOP=1 GALLIUM_THREAD=0"
local WHOLE_FRAME = os.getenv("DISPLAY") and "env" or "xvfb-run -a -s '-screen 0 1280x1024x24'"

local renderer

---@param command string
---@return number milliseconds
local function median_frame(command)
  local pipe = assert(io.popen(command))
  local output = pipe:read("*a")
  pipe:close()
  renderer = output:match('"renderer": "(.-)"') or renderer
  return tonumber(output:match('"median_ms": ([%d.e+-]+)')) or error(command .. " failed:\n" .. output)
end

---@param times number[]
---@return number
local function median(times)
  table.sort(times)
  return times[math.ceil(#times / 2)]
end

---@param scene BenchScene
---@param prefix string
---@param frame_count integer
---@return string cells
local function compare(scene, prefix, frame_count)
  local arguments, ways = scene.arguments or "", scene.ways or { "" }
  local ours, theirs, ratios = {}, {}, {}
  for round = 1, ROUNDS do
    ours[round] = median_frame(("%s %s bench bench/scenes/%s --json --steps %d -- %s")
      :format(prefix, cgame, scene.folder, frame_count, arguments))
    theirs[round] = math.huge
    for _, way in ipairs(ways) do
      theirs[round] = math.min(theirs[round], median_frame(("%s love bench/love %s %d %s %s")
        :format(prefix, scene.folder, frame_count, arguments, way)))
    end
    ratios[round] = theirs[round] / ours[round]
  end
  if #ways == 0 then
    return ("%7.3f | no twin |"):format(median(ours))
  end
  local ratio = median(ratios)
  return ("%7.3f | %7.3f | %4.1f (%.1f to %.1f)"):format(median(ours), median(theirs), ratio, ratios[1], ratios[ROUNDS])
end

---@param heading string
---@param prefix string
---@param frame_count integer? or each scene's own
local function print_table(heading, prefix, frame_count)
  print(("\n%s\n\n| Scene | cgame, ms | LÖVE, ms | LÖVE ÷ cgame |\n|---|---|---|---|"):format(heading))
  for _, scene in ipairs(scenes) do
    print(("| %-34s | %s |"):format(scene.title, compare(scene, prefix, frame_count or scene.whole_frame_count)))
  end
end

io.stdout:setvbuf("line")
print_table("Engine time for a frame, with GPU work dropped", ENGINE_ONLY, ENGINE_FRAME_COUNT)
if not os.getenv("ENGINE_ONLY") then
  print_table("Whole frame, drawn in a window", WHOLE_FRAME)
  print("\nRenderer: " .. tostring(renderer))
end
