local native = require("core.native")
local state = require("core.state")
local types = require("core.types")

local PAUSED = { subject = "cs.timing.set_paused: paused", type = "boolean" }
local SCALE = { subject = "cs.timing.set_scale: scale", type = "number", min = 0.001, max = 100 }

local start_time = native.clock_now()

---@api cs.timing # Steps, pausing and the pace of the game.
---@param timing table
return function(timing)
  state.timing = timing
  ---@api cs.timing.dt number # The length of a step, in seconds.
  timing.dt = 1 / state.conf.rate
  ---@api cs.timing.step_count integer # The current step's number: 0 in the root's `init`.
  timing.step_count = 0

  ---Frames a second, over the last half second.
  ---@return integer
  function timing.get_fps()
    return state.fps
  end

  ---Seconds by the wall clock, for measuring. It differs from run to run.
  ---@return number
  function timing.get_time()
    return native.clock_now() - start_time
  end

  ---Pauses every block, except under one whose `pause_mode` is "run".
  ---@param paused boolean
  function timing.set_paused(paused)
    state.set_paused(types.check(PAUSED, paused))
  end

  ---Whether the game is paused.
  ---@return boolean
  function timing.is_paused()
    return state.is_paused
  end

  ---Changes how many steps run in a second, never `dt`.
  ---@param scale number
  function timing.set_scale(scale)
    state.time_scale = types.check(SCALE, scale)
  end

  ---The pace that `set_scale` gave; 1 at first.
  ---@return number
  function timing.get_scale()
    return state.time_scale
  end
end
