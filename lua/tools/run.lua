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
  ["--no-jit"] = "flag",
}

if not source.is_fused() then
  run.options["--inspect"] = "flag"
end

---@param game_source Source
---@param steps integer?
local function play(game_source, steps)
  game.start(game_source)
  if steps then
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
  if source.is_editable(game_source) and not (parsed.steps or parsed.record or parsed.replay) then
    local session = require("reload.session")
    session.prepare(game_source)
    return session
  end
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
  game.open(game_source, {
    read_conf = reload and reload.read_conf,
    visibility = parsed.headless and "headless" or "window",
    keeps_frames = parsed.screenshot ~= nil,
    is_unpaced = parsed.steps ~= nil,
    is_interpreted = parsed.no_jit,
    seed = parsed.seed,
    arguments = parsed.arguments,
  })
  if state.has_tools then
    editor_keys.watch(source.is_editable(game_source) and game_source.folder or nil)
  end
  local ok, failure = errors.attempt(reload and reload.play or play, game_source, parsed.steps)
  editor_keys.finish()
  if not ok then
    local message = report.print(failure)
    if not parsed.steps and not native.window_is_headless() then
      error_screen.run(message, failure)
    end
    return 1
  end
  if parsed.screenshot then
    errors.check(native.screen_save(parsed.screenshot))
  end
  return state.exit_status
end

return run
