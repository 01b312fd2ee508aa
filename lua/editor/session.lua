-- What the editor's parts share: its mode, its settings, and its messages.
local errors = require("core.errors")
local native = require("core.native")
local report = require("core.report")

---@class Session
---@field systems table<string, table> the built-in ones, whatever the game has put in `cs`
---@field folder string? the game's source, if it runs from that
---@field wants_console boolean? the keys are to go to it
---@field level Level? the one that is being edited or tested
---@field tab string? the open one of the bottom panel's
---@field picker { hint: string, take: fun(block: Block) }? what the next block to be clicked is for
---@field notice { text: string, tone: Tone, time: number }? the last message
local session = {
  is_open = false,
  ---The small graphs that show while the panels are closed.
  shows_meter = false,
  shows_physics = false,
  is_paused = false,
  ---An error paused it, so it goes on when a file is saved.
  awaits_fix = false,
  ---Steps to run although it is paused.
  steps_due = 0,
  ---The level is being played.
  is_testing = false,
  snaps = true,
  grid = 16,
  ---The panels are to catch up in this frame.
  is_stale = true,
  ---@type { text: string, tone: Tone, width: number?, lines: string[]? }[] the console wraps each into lines
  log = {},
  log_version = 0,
}

---@alias Tone "text"|"muted"|"accent"|"bad"

local LOG_LIMIT = 500
local LINE_LIMIT = 4000

---@return boolean
function session.is_editing()
  return session.level ~= nil and not session.is_testing
end

---Whether the game gets no steps.
---@return boolean
function session.is_held()
  return session.is_paused or session.is_editing()
end

---Adds to the console.
---@param text string
---@param tone Tone
function session.write(text, tone)
  table.insert(session.log, { text = #text > LINE_LIMIT and text:sub(1, LINE_LIMIT) .. "…" or text, tone = tone })
  if #session.log > LOG_LIMIT then
    table.remove(session.log, 1)
  end
  session.log_version = session.log_version + 1
end

---Also shows the first line in the status bar.
---@param text string
---@param tone Tone?
function session.say(text, tone)
  session.write(text, tone or "accent")
  session.notice = { text = text:match("[^\n]*"), tone = tone or "accent", time = native.clock_now() }
end

---Runs what the user asked for. An error becomes a message.
---@param action function
---@param ... any
---@return boolean ok
---@return any result
function session.try(action, ...)
  local ok, result = errors.attempt(action, ...)
  if not ok then
    session.say(report.describe(result), "bad")
  end
  return ok, result
end

return session
