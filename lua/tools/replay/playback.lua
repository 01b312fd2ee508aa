-- --replay: runs a recording's steps and frames again, and compares the state after each step.
local answers = require("tools.replay.answers")
local doors = require("tools.replay.doors")
local format = require("tools.replay.format")
local game = require("core.game")
local input = require("core.input")
local native = require("core.native")
local reader = require("tools.replay.reader")
local state = require("core.state")
local verdict = require("tools.replay.verdict")

local playback = {}

---A replay that falls this many seconds behind does not hurry to catch up.
local LONGEST_LAG = 0.25

---@type fun(): Turn?
local take_turn

---@type Turn, Turn?
local turn, upcoming
local events_taken = 0

---The viewer, or --steps, has ended the replay before its time.
local is_cut_off = false

---Ends the game as the recording did.
local stop = game.stop

local function advance()
  turn, upcoming, events_taken = upcoming --[[@as Turn]], take_turn(), 0
  answers.begin_turn(turn.answers)
end

---@param turn_type integer
---@return boolean
local function is_next(turn_type)
  return upcoming ~= nil and upcoming.type == turn_type
end

---The devices are still read, for the tools and to close the window, and so is a source that the game has set.
---@type EventSource
local function next_event()
  events_taken = events_taken + 1
  local event = turn.events[events_taken]
  repeat
    local name = input.unclaimed()
    is_cut_off = is_cut_off or (name == "quit" and not (event and event[1] == "quit"))
  until event or not name
  if event then
    doors.follow_window()
    return unpack(event, 1, event.n)
  end
end

---The tools may hold a step back, and draw frames of their own meanwhile.
local function steer_game()
  local start, step, frame = game.start, game.work.step, game.work.frame

  function game.start(...)
    start(...)
    verdict.compare(turn)
  end

  function game.work.step()
    while is_next(format.FRAME) do
      advance()
    end
    if is_next(format.STEP) then
      advance()
      doors.follow_window()
      step(turn.values[1])
      verdict.compare(turn)
    end
  end

  function game.work.frame()
    if not is_next(format.FRAME) then
      return frame(0)
    end
    advance()
    doors.follow_window()
    frame((turn.values[1] or 0) / format.FRAME_PARTS, turn.values[1] == false)
  end

  function game.stop()
    is_cut_off = is_cut_off or not state.exit_status
    stop()
  end

  input.intake = next_event
end

---@param step_limit integer?
local function play(step_limit)
  local is_paced = not step_limit and not native.window_is_headless()
  local due = native.clock_now()
  while upcoming and not is_next(format.END) and not is_cut_off do
    local last_turn, step_seconds = turn, 1 / state.conf.rate / state.time_scale
    if is_next(format.STOP) then
      advance()
      stop()
    elseif is_next(format.FRAME) then
      local behind = (upcoming.values[1] or 0) / format.FRAME_PARTS
      native.clock_sleep(is_paced and due - behind * step_seconds - native.clock_now() or 0)
      game.frame(behind, upcoming.values[1] == false)
    elseif state.exit_status then
      break
    elseif state.step_count == step_limit then
      is_cut_off = true
    else
      due = math.max(due + step_seconds, native.clock_now() - LONGEST_LAG)
      game.step(upcoming.values[1])
    end
    if turn == last_turn and not (is_cut_off and turn.type == format.FRAME and turn.values[1] == nil) then
      native.clock_sleep(is_paced and due - native.clock_now() or 0)
      game.frame(0)
    end
  end
  if is_cut_off then
    stop()
  end
end

---@param parsed Options gets the recording's seed and arguments
---@param source Source
---@return ReplaySession
function playback.prepare(parsed, source)
  take_turn = reader.open(parsed.replay)
  upcoming = take_turn()
  advance()
  ---@type RecordingStart
  local start = turn.values[1]
  parsed.seed, parsed.arguments, parsed.no_jit = start.seed, start.arguments, parsed.no_jit or start.is_interpreted
  verdict.begin(parsed.replay, start, source)
  doors.connect { is_replay = true, answer = answers.give }
  steer_game()
  return {
    begin = function() end,
    play = play,
    finish = function(status, message)
      return verdict.finish(status, message, upcoming, is_cut_off)
    end,
  }
end

return playback
