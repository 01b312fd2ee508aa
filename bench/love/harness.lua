-- Times a LÖVE scene as `cgame bench` times a game: one call of love.draw a frame, no vsync and
-- no sleep, after the same warm-up. Prints the result as JSON.
local WARM_UP_FRAMES = 60

---@param count integer
---@return number[] milliseconds
local function run_frames(count)
  local times = {}
  for frame = 1, count do
    local start = love.timer.getTime()
    love.event.pump()
    love.graphics.origin()
    love.graphics.clear(0, 0, 0)
    love.draw()
    love.graphics.present()
    times[frame] = (love.timer.getTime() - start) * 1000
  end
  return times
end

---The first argument is the number of frames; the scene gets the rest.
function love.run()
  local arguments = { unpack(arg, 2) }
  local count = tonumber(table.remove(arguments, 1)) --[[@as integer]]
  if os.getenv("NO_JIT") then
    jit.off()
    jit.flush()
  end
  love.load(arguments)
  run_frames(WARM_UP_FRAMES)
  local times = run_frames(count)
  table.sort(times)
  print(('{"median_ms": %.6f}'):format(times[math.ceil(count / 2)]))
  return function()
    return 0
  end
end
