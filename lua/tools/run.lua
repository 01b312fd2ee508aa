-- cgame GAME, and a fused game.
local editor_keys = require("tools.editor_keys")
local error_screen = require("core.error_screen")
local errors = require("core.errors")
local game = require("core.game")
local loop = require("core.loop")
local native = require("core.native")
local options = require("tools.options")
local report = require("core.report")
local source = require("core.source")
local state = require("core.state")

local run = {}

run.options = {
  ["--headless"] = "flag",
  ["--steps"] = "count",
  ["--screenshot"] = "text",
  ["--seed"] = "integer",
  ["--record"] = "text",
  ["--replay"] = "text",
  ["--no-jit"] = "flag",
}

if not source.is_fused() then
  run.options["--inspect"] = "flag"
  run.options["--bot"] = "text"
end

---@param game_source Source
---@param steps integer?
---@param session ReplaySession?
local function play(game_source, steps, session)
  game.start(game_source)
  if session and session.play then
    session.play(steps)
  elseif steps then
    loop.run_steps(steps)
  else
    loop.run_in_real_time()
  end
end

---A run that has to repeat exactly is not reloaded.
---@param parsed Options
---@param game_source Source
---@return table? session
local function prepare_reload(parsed, game_source)
  if source.is_editable(game_source) and not (parsed.steps or parsed.record or parsed.replay or parsed.bot) then
    local session = require("reload.session")
    session.prepare(game_source)
    return session
  end
end

---A player has no stderr to look at, so a fused game leaves a log. A replay writes nothing.
---@param parsed Options
---@param game_source Source
---@param message string
---@param is_open boolean
---@return string? notice
local function log_crash(parsed, game_source, message, is_open)
  return source.is_fused() and not parsed.replay and require("tools.crash_log").write(game_source, message, is_open)
    or nil
end

---@param parsed Options
---@param program string
---@return integer status
function run.main(parsed, program)
  if source.is_fused() and parsed[1] then
    options.reject("'%s' is not an option; the game's own arguments go after --", parsed[1])
  end
  local game_source = source.is_fused() and source.open_fused(program) or source.open(options.one_game(parsed))
  state.has_tools = parsed.inspect or source.is_editable(game_source)
  local reload = prepare_reload(parsed, game_source)
  ---@type ReplaySession?
  local session = (parsed.record or parsed.replay or parsed.bot)
    and require("tools.replay").prepare(parsed, game_source)
  local is_open, reason = errors.attempt(game.open, game_source, {
    read_conf = reload and reload.read_conf,
    visibility = parsed.headless and "headless" or "window",
    keeps_frames = parsed.screenshot ~= nil,
    is_unpaced = parsed.steps ~= nil or parsed.replay ~= nil,
    is_interpreted = parsed.no_jit,
    seed = parsed.seed,
    arguments = parsed.arguments,
  })
  if not is_open then
    local message = report.describe(reason)
    error(table.concat({ message, log_crash(parsed, game_source, message, false) }, "\n"), 0)
  elseif session then
    session.begin()
  end
  if state.has_tools then
    editor_keys.watch(source.is_editable(game_source) and game_source.folder or nil)
  end
  local ok, failure = errors.attempt(reload and reload.play or play, game_source, parsed.steps, session)
  editor_keys.finish()
  if not ok then
    local message = report.print(failure)
    if session then
      session.finish(1, message)
    end
    local notice = log_crash(parsed, game_source, message, true)
    if notice then
      errors.warn("%s", notice)
      message = notice .. "\n\n" .. message
    end
    if not parsed.steps and not native.window_is_headless() then
      error_screen.run(message, failure)
    end
    return 1
  end
  local status = state.exit_status or 0
  status = session and session.finish(status) or status
  if parsed.screenshot then
    errors.check(native.screen_save(parsed.screenshot))
  end
  return status
end

return run
