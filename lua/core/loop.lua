-- Runs the game until it ends: in real time, or a given number of steps as fast as they go.
local ffi = require("ffi")
local game = require("core.game")
local native = require("core.native")
local state = require("core.state")

local loop = {}

local CATCH_UP_STEPS = 5
local USUAL_REFRESH_RATE = 60

---Runs one step and one frame at a time, each frame showing its step exactly.
---@param count integer
function loop.run_steps(count)
  local done = 0
  repeat
    if done < count and not state.exit_status then
      game.step()
    end
    game.frame(0)
    done = done + 1
  until done >= count or state.exit_status
  game.stop()
end

---Returns a function that sleeps away the rest of a frame, unless vsync already has.
---@return fun()
function loop.new_limiter()
  local limiter = ffi.new("Limiter")
  return function()
    local conf, refresh_rate = state.conf, native.window_refresh_rate()
    local is_shown = not native.window_is_hidden() and not native.window_is_headless()
    local fps = conf.rate
    if is_shown then
      fps = conf.max_fps or refresh_rate > 0 and refresh_rate or USUAL_REFRESH_RATE
    end
    local expects_vsync = is_shown and conf.vsync and not conf.max_fps
    native.clock_sleep(native.limiter_wait(limiter, native.clock_now(), 1 / fps, expects_vsync))
  end
end

function loop.run_in_real_time()
  local pacer = ffi.new("Pacer") --[[@as { behind: number }]]
  local wait = loop.new_limiter()
  local previous = native.clock_now() - 1 / state.conf.rate
  repeat
    local now = native.clock_now()
    local elapsed_steps = (now - previous) * state.conf.rate * state.time_scale
    previous = now
    for _ = 1, native.pacer_advance(pacer, elapsed_steps, CATCH_UP_STEPS * math.ceil(state.time_scale)) do
      if not state.exit_status then
        game.step(pacer.behind > 0)
      end
    end
    game.frame(state.exit_status and 0 or pacer.behind, native.window_is_hidden() and not state.exit_status)
    wait()
  until state.exit_status
end

return loop
