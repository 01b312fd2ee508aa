-- --record: writes down each step and frame, and all that comes into them.
local digests = require("tools.replay.digests")
local doors = require("tools.replay.doors")
local events = require("core.events")
local format = require("tools.replay.format")
local game = require("core.game")
local input = require("core.input")
local ledger = require("tools.replay.ledger")
local random_streams = require("core.random_streams")
local state = require("core.state")
local writer = require("tools.replay.writer")

local recorder = {}

---Of a turn's answers, this many are written at once, and any more in batches.
local PROMPT_ANSWERS, BATCH_SIZE = 64, 4096
local STEPS_BETWEEN_SEALS = 60

---@type RecordingWriter
local output
local is_over = false
local turn_number, answer_count = 0, 0

---@type table<string, { turn_number: integer, count: integer, answer: Values? }>
local questions = {}

---@return boolean
local function is_recording()
  return not is_over and not output.has_failed
end

---@param record_type integer
---@param ... any
local function write(record_type, ...)
  if is_recording() then
    output.put(record_type, ...)
    output:flush()
  end
end

---@param record_type integer
---@param ... any
local function begin_turn(record_type, ...)
  turn_number, answer_count = turn_number + 1, 0
  write(record_type, ...)
end

---@param subject string
local function announce(subject)
  write(format.SUBJECT, subject)
end

---@param is_whole boolean
local function check(is_whole)
  if is_recording() then
    digests.update(is_whole)
    write(format.CHECK, ledger.encode(announce))
  end
end

---@param earlier Values?
---@param ... any
---@return boolean
local function is_same(earlier, ...)
  if not earlier or earlier.n ~= select("#", ...) then
    return false
  end
  for index = 1, earlier.n do
    if earlier[index] ~= select(index, ...) then
      return false
    end
  end
  return true
end

---Only an answer that differs from the last is written.
---@param name string
---@param ... any
---@return any ...
local function answer(name, ...)
  local question = questions[name] or { turn_number = turn_number, count = 0 }
  questions[name] = question
  question.count, question.turn_number = question.turn_number == turn_number and question.count + 1 or 1, turn_number
  if is_recording() and not is_same(question.answer, ...) then
    question.answer, answer_count = format.pack(...), answer_count + 1
    output.put(format.ANSWER, name, question.count, ...)
    if answer_count <= PROMPT_ANSWERS or #output.pending >= BATCH_SIZE then
      output:flush()
    end
  end
  return ...
end

---@param name string?
---@param ... any
---@return any ...
local function note_event(name, ...)
  if name then
    write(format.EVENT, name, unpack({ ... }, 1, #events.arguments[name]))
    doors.follow_window()
  end
  return name, ...
end

local function watch_game()
  local start, stop, step, frame = game.start, game.stop, game.work.step, game.work.frame

  function game.start(...)
    start(...)
    check(false)
  end

  function game.work.step(interpolates)
    begin_turn(format.STEP, unpack { interpolates or nil })
    doors.follow_window()
    step(interpolates)
    check(false)
    if state.step_count % STEPS_BETWEEN_SEALS == 0 then
      output:seal()
    end
  end

  function game.work.frame(behind, is_unseen)
    local parts = math.floor(behind * format.FRAME_PARTS + 0.5)
    if is_unseen then
      begin_turn(format.FRAME, false)
    else
      begin_turn(format.FRAME, unpack { parts > 0 and parts or nil })
    end
    doors.follow_window()
    frame(parts / format.FRAME_PARTS, is_unseen)
  end

  function game.stop()
    if not state.exit_status then
      begin_turn(format.STOP)
    end
    stop()
  end

  function input.intake()
    return note_event(input.unclaimed())
  end
end

---@param parsed Options gets a seed
---@param source Source
---@return ReplaySession
function recorder.prepare(parsed, source)
  output = writer.new(parsed.record)
  parsed.seed = parsed.seed or random_streams.new_seed()
  begin_turn(format.START, {
    cgame = require("core.version"), id = source.id, seed = parsed.seed, arguments = parsed.arguments,
    is_interpreted = parsed.no_jit or false,
  })
  doors.connect { is_replay = false, answer = answer }
  watch_game()
  return {
    begin = function()
      output:open()
    end,
    finish = function(status, message)
      begin_turn(format.END, message or status)
      if not message then
        check(true)
      end
      is_over = true
      output:close()
      return output.has_failed and 1 or status
    end,
  }
end

return recorder
