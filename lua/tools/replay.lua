-- Sets up a run that has --record, --replay or --bot.
local doors = require("tools.replay.doors")
local native = require("core.native")
local options = require("tools.options")

local replay = {}

---@class ReplaySession
---@field begin fun() once the game is open
---@field play fun(steps: integer?)? in place of the usual loop
---@field finish fun(status: integer, message: string?): integer takes how the game ended, and gives the exit status

---@param parsed Options
local function check_options(parsed)
  if parsed.replay and parsed.record then
    options.reject("--record and --replay can't be used together")
  elseif parsed.replay and (parsed.seed or parsed.arguments[1]) then
    options.reject("a replay takes its seed and its game arguments from the recording")
  end
end

---@param parsed Options
---@param source Source
---@return ReplaySession
local function prepare_tape(parsed, source)
  local session = require(parsed.replay and "tools.replay.playback" or "tools.replay.recorder").prepare(parsed, source)
  local begin, finish = session.begin, session.finish

  function session.begin()
    begin()
    doors.guard_systems()
  end

  function session.finish(status, message)
    native.window_hold_size(0, 0)
    return finish(status, message)
  end

  require("tools.replay.libraries").guard(session.finish)
  require("tools.replay.saves").guard()
  return session
end

---Call it before the game is opened.
---@param parsed Options gets the seed and the arguments to run with
---@param source Source
---@return ReplaySession
function replay.prepare(parsed, source)
  check_options(parsed)
  local session = (parsed.record or parsed.replay) and prepare_tape(parsed, source) or {
    begin = function() end,
    finish = function(status)
      return status
    end,
  }
  if parsed.bot then
    local bot, loop, play = require("tools.replay.bot"), require("core.loop"), session.play
    bot.prepare(parsed.bot, not parsed.replay)
    function session.play(steps)
      if play then
        play(steps)
      elseif steps or native.window_is_headless() then
        loop.run_steps(steps or math.huge)
      else
        loop.run_in_real_time()
      end
      bot.check_done()
    end
  end
  return session
end

return replay
