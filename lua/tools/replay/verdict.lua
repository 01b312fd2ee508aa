-- Tells how a replay compares with its recording.
local digests = require("tools.replay.digests")
local errors = require("core.errors")
local format = require("tools.replay.format")
local ledger = require("tools.replay.ledger")
local state = require("core.state")

local verdict = {}

local path, hints, differs = "", {}, false

---A recording's text may hold anything, and a terminal obeys control characters.
---@param message string
---@param ... any
local function say(message, ...)
  errors.warn("%s", (message:format(...):gsub("%c", " ")))
end

---@param recording_path string
---@param start RecordingStart
---@param source Source
function verdict.begin(recording_path, start, source)
  path = recording_path
  hints[#hints + 1] = start.id ~= source.id and ("it was recorded in '%s'"):format(start.id) or nil
  hints[#hints + 1] = start.cgame ~= require("core.version") and "it was recorded with cgame " .. start.cgame or nil
end

---@param what string
local function report_difference(what)
  if not differs then
    differs = true
    say("the replay differs from %s at step %d: %s", path, state.step_count, what)
    for _, hint in ipairs(hints) do
      say("%s", hint)
    end
  end
end

---@param turn Turn that has just been played
function verdict.compare(turn)
  ledger.add_subjects(turn.subjects)
  if differs or not turn.check then
    return
  end
  ledger.decode(turn.check)
  digests.update(turn.type == format.END)
  local subjects = ledger.compare()
  for index, name in ipairs(subjects) do
    local sure_step = digests.last_sure_step(name)
    if sure_step < state.step_count - 1 then
      subjects[index] = ("%s (which is checked in parts, so at some step after %d)"):format(name, sure_step)
    end
  end
  if subjects[1] then
    report_difference(table.concat(subjects, ", "))
  end
end

---@param text string
---@return string
local function first_line(text)
  return text:match("[^\n]*"):sub(1, 500)
end

---@param message string
---@param recorded any the status or the message that the recording ends with, if it ends here
local function compare_failure(message, recorded)
  if type(recorded) ~= "string" then
    say("%s did not have this error at step %d", path, state.step_count)
  elseif first_line(recorded) == first_line(message) then
    say("%s ended in the same error, at step %d", path, state.step_count)
  else
    say("%s ended at step %d too, but in: %s", path, state.step_count, first_line(recorded))
  end
end

---@param status integer
---@param message string? that of an error which ended the game
---@param upcoming Turn? the first that was not played
---@param is_cut_off boolean
---@return integer status
function verdict.finish(status, message, upcoming, is_cut_off)
  local ending = upcoming and upcoming.type == format.END and upcoming.values[1]
  if message then
    compare_failure(message, ending)
  elseif is_cut_off then
    return differs and 1 or status
  elseif not upcoming then
    say("%s breaks off at step %d, where its game was ended from outside", path, state.step_count)
  elseif type(ending) == "string" then
    say("%s ended at step %d in an error that did not come again: %s", path, state.step_count, first_line(ending))
  elseif ending then
    verdict.compare(upcoming)
    if ending ~= status then
      report_difference(("the exit status is %d, and was %d"):format(status, ending))
    end
  else
    report_difference("the game has ended, and the recording goes on")
  end
  if not differs and not message then
    say("the replay matches %s, in %d step%s", path, state.step_count, state.step_count == 1 and "" or "s")
  end
  return differs and 1 or status
end

return verdict
