-- Runs the game's steps and frames while the editor shows, and its own work between them.
local destroy = require("core.destroy")
local desk = require("editor.desk")
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local errors = require("core.errors")
local events = require("editor.events")
local game = require("core.game")
local guard = require("editor.guard")
local hooks = require("core.hooks")
local input = require("core.input")
local levels = require("editor.level.levels")
local modes = require("editor.modes")
local mouse = require("editor.mouse")
local native = require("core.native")
local overlay = require("editor.overlay")
local preview = require("editor.level.preview")
local profile = require("editor.panels.profile")
local report = require("core.report")
local samples = require("editor.samples")
local selection = require("editor.selection")
local session = require("editor.session")
local state = require("core.state")

local driver = {}

---A source that never runs dry must not hang the editor.
local EVENTS_IN_A_FRAME = 10000

---The key that woke the editor.
---@type any[]?
local first_event

local has_polled, have_files_changed, has_failed_frame = false, false, false

local function poll()
  if has_polled then
    return
  end
  has_polled = true
  if first_event then
    events.take(unpack(first_event))
    first_event = nil
  end
  for _ = 1, EVENTS_IN_A_FRAME do
    -- What follows the console's key waits for the frame in which the console has opened.
    if not events.take(input.player()) or session.wants_console then
      break
    end
  end
  modes.apply()
end

---With the panels open, an error pauses the game and goes to the console.
---@param action function
---@param ... any
---@return boolean ok
local function attempt(action, ...)
  local ok, failure = errors.attempt(action, ...)
  -- A frame that fails twice would never show the console.
  if not ok and (not session.is_open or has_failed_frame) then
    levels.abandon()
    modes.close()
    modes.apply()
    session.shows_meter, game.driver, drawing.overlay, events.is_polled = false, nil, nil, false
    errors.rethrow(failure)
  elseif not ok then
    dispatch.abandon()
    session.say(report.print(failure), "bad")
    session.tab, session.is_stale = "Console", true
    local awaits_fix = session.awaits_fix or not session.is_held()
    modes.set_paused(not session.is_editing())
    session.awaits_fix = awaits_fix
    modes.apply()
  end
  return ok
end

---@param step function
---@param interpolates boolean?
function driver.step(step, interpolates)
  profile.charge(poll)
  if session.is_held() and session.steps_due == 0 then
    return
  end
  session.is_stale = session.is_stale or session.steps_due > 0
  session.steps_due = math.max(session.steps_due - 1, 0)
  local start = native.clock_now()
  attempt(step, interpolates)
  samples.count_update(native.clock_now() - start)
  if session.is_testing and state.exit_status then
    state.exit_status = nil
    modes.stop()
  end
end

local function prepare_frame()
  poll()
  has_polled = false
  if have_files_changed and session.is_editing() and not mouse.is_busy() and not desk.held then
    session.try(preview.build, session.level, preview.locate_selection())
    have_files_changed = false
  elseif session.is_held() then
    destroy.sweep()
  end
  selection.tidy()
  modes.apply()
  session.try(overlay.update)
end

---@param frame function
---@param behind number
---@param is_unseen boolean?
function driver.frame(frame, behind, is_unseen)
  profile.charge(prepare_frame)
  samples.begin_drawing()
  has_failed_frame = not attempt(frame, session.is_held() and 0 or behind, is_unseen)
  if not session.is_open and not session.shows_meter and not first_event then
    game.driver, drawing.overlay, events.is_polled, desk.keys_down = nil, nil, false, {}
  end
end

local function draw()
  samples.end_drawing()
  profile.charge(overlay.draw)
end

---Takes over from the next step or frame on.
---@param ... any the event that asked for it
function driver.wake(...)
  first_event, has_failed_frame = { ... }, false
  game.driver, drawing.overlay, events.is_polled = driver, draw, true
end

driver.finish = levels.abandon

-- Just before files are reloaded, and before a signal ends the game, which may then save itself.
hooks.add("end_frame", function()
  if session.is_held() and native.watch_has_changes() then
    have_files_changed = true
    guard.forgive()
    if session.awaits_fix then
      modes.set_paused(false)
    end
  end
  if session.level and native.process_is_interrupted() then
    levels.abandon()
  end
end, 1e300, "editor")

return driver
