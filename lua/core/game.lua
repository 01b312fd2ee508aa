-- The running game: starting it, one step, one frame, and quitting.
local cg = require("core.cg")
local codegen = require("core.codegen")
local conf = require("core.conf")
local cs = require("core.cs")
local destroy = require("core.destroy")
local dispatch = require("core.dispatch")
local drawing = require("core.drawing")
local errors = require("core.errors")
local ffi = require("ffi")
local globals = require("core.globals")
local hooks = require("core.hooks")
local input = require("core.input")
local libraries = require("core.libraries")
local loader = require("core.loader")
local locale = require("core.locale")
local modules = require("core.modules")
local native = require("core.native")
local random_streams = require("core.random_streams")
local state = require("core.state")

local game = {}

---@type any a C Color
local background

---@param color number[]
function game.set_background(color)
  background = ffi.new("Color", unpack(color))
end

---@class OpenOptions
---@field visibility "window"|"headless"|"either"
---@field keeps_frames boolean? for a screenshot
---@field is_unpaced boolean?
---@field is_interpreted boolean?
---@field seed number?
---@field arguments string[]
---@field read_conf (fun(source: Source): Conf)? in place of conf.read

---Provides what conf.lua may use. Systems need the window, so it does not get them.
---@param arguments string[]
function game.prepare_for_conf(arguments)
  modules.install()
  locale.guard()
  cg.args, cg.systems = arguments, nil
  globals.provide("cg", cg)
end

---Reads conf.lua and opens the window.
---@param source Source
---@param options OpenOptions
function game.open(source, options)
  native.process_catch_interrupts()
  state.seed = options.seed or random_streams.new_seed()
  random_streams.seed(state.seed)
  libraries.install(source)
  game.prepare_for_conf(options.arguments)
  local settings = (options.read_conf or conf.read)(source)
  state.conf = settings
  game.set_background(settings.background)

  local window_settings = conf.for_window(settings)
  errors.check(native.window_prepare(window_settings, "VISIBILITY_" .. options.visibility:upper()))
  codegen.is_interpreted = options.is_interpreted or false
  cs.add_native_systems()
  errors.check(native.window_open(window_settings, options.is_unpaced or false))
  errors.check(native.screen_start(options.keeps_frames or false))
  native.picture_set_default_filter("FILTER_" .. settings.filter:upper())
  native.pen_lift()

  cs.add_lua_systems()
  cg.systems = cs.systems
  globals.provide("cs", cs.systems)
  if not options.is_interpreted then
    jit.on()
  end
end

---Tells the scripts, even paused ones, since they may have to save.
---@return boolean refused
local function announce_quit()
  local was_paused = state.is_paused
  state.set_paused(false)
  dispatch.prepare("on_quit")
  local refused = dispatch.run("on_quit")
  state.set_paused(was_paused or state.is_paused)
  return refused
end

local function settle_quit_request()
  local status = state.requested_status
  if status and not state.exit_status then
    state.exit_status = not announce_quit() and status or nil
    state.requested_status = nil
  end
end

---Loads the scripts, and runs the root's `init`.
---@param source Source
function game.start(source)
  loader.start(source)
  settle_quit_request()
end

---Ends the game whatever the scripts say.
function game.stop()
  if not state.exit_status then
    announce_quit()
    state.exit_status = state.requested_status or 0
  end
end

---@param interpolates boolean? a frame will be drawn between this step and the last
local function step(interpolates)
  local dt = 1 / state.conf.rate
  state.count_step()
  -- An error in a frame leaves that frame's in use.
  random_streams.use(random_streams.steps)
  native.pose_begin_step(interpolates or false)
  -- Before the events, so that what they spawn gets its first update in the next step.
  dispatch.prepare("update")
  dispatch.prepare("late_update")
  hooks.run("begin_step", dt)
  input.deliver_all()
  dispatch.run("update", dt)
  hooks.run("systems", dt)
  dispatch.run("late_update", dt)
  settle_quit_request()
  hooks.run("end_step", dt)
  destroy.sweep()
end

---@param behind number how far the picture trails the last step, from 0 to 1
---@param is_unseen boolean? nobody would see the frame
local function frame(behind, is_unseen)
  if is_unseen then
    drawing.skip_frame()
  else
    random_streams.use(random_streams.frames)
    drawing.draw_frame(background, behind)
    random_streams.use(random_streams.steps)
    state.count_frame()
  end
  hooks.run("end_frame")
  native.asset_end_frame()
  settle_quit_request()
  if native.process_is_interrupted() then
    game.stop()
  end
end

---A step and a frame that do run. A recording or the profiler puts its own in their place.
game.work = { step = step, frame = frame }

---Tools that are open get each step and frame to run, or to hold back.
---@type { step: fun(step: function, interpolates: boolean?), frame: fun(frame: function, ...) }?
game.driver = nil

---@param interpolates boolean?
function game.step(interpolates)
  if game.driver then
    return game.driver.step(game.work.step, interpolates)
  end
  game.work.step(interpolates)
end

---@param behind number
---@param is_unseen boolean?
function game.frame(behind, is_unseen)
  if game.driver then
    return game.driver.frame(game.work.frame, behind, is_unseen)
  end
  game.work.frame(behind, is_unseen)
end

return game
