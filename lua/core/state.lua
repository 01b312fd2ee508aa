-- What the loop and the built-in systems both need to know about the run.
local native = require("core.native")
local world = require("core.world")

---@class State
---@field conf Conf
---@field seed number that of math.random
---@field requested_status integer? a quit that the scripts may still refuse
---@field exit_status integer? set once the game is over
local state = {
  ---The game runs from its source or with --inspect, and so is in its maker's hands. Set before `game.open`.
  has_tools = false,
  is_paused = false,
  time_scale = 1,
  fps = 0,
  step_count = 0,
  ---cs.timing, whose fields are plain values.
  timing = {},
}

local FPS_PERIOD = 0.5
local frames, counting_since, has_whole_period = 0, native.clock_now(), false

function state.count_step()
  state.step_count = state.step_count + 1
  state.timing.step_count = state.step_count
end

function state.count_frame()
  local now = native.clock_now()
  local elapsed = now - counting_since
  frames = frames + 1
  if elapsed >= FPS_PERIOD or not has_whole_period then
    state.fps = math.floor(frames / elapsed + 0.5)
  end
  if elapsed >= FPS_PERIOD then
    frames, counting_since, has_whole_period = 0, now, true
  end
end

---@param is_paused boolean
function state.set_paused(is_paused)
  if is_paused ~= state.is_paused then
    state.is_paused = is_paused
    native.block_set_paused(world.ROOT, is_paused)
    world.refresh_awake(world.ROOT)
  end
end

return state
