-- --bot: a script that plays the game through its input. It is no part of the game, so a recording of its play
-- needs it no more.
local cs = require("core.cs")
local disk = require("tools.disk")
local errors = require("core.errors")
local events = require("core.events")
local game = require("core.game")
local globals = require("core.globals")
local random_streams = require("core.random_streams")
local scripts = require("core.scripts")
local state = require("core.state")
local types = require("core.types")

local bot = {}

local STEPS = { subject = "a bot's number of steps", type = "integer", min = 0, optional = true }
local CONDITION = { subject = "bot.wait_until: condition", type = "function" }
local MODULE = { subject = "require: name", type = "string" }
local DEFAULT_PATIENCE = 100000

---@type thread
local thread

---@type any[][], integer, table<string, boolean>
local queue, taken, held = {}, 0, {}

local api = {}

---@param name string
---@param ... any
function api.feed(name, ...)
  queue[#queue + 1] = events.complete("bot.feed", name, ...)
end

---@param steps integer?
function api.wait(steps)
  for _ = 1, types.check(STEPS, steps) or 1 do
    coroutine.yield()
  end
end

---@param condition fun(): any
---@param steps integer?
function api.wait_until(condition, steps)
  types.check(CONDITION, condition)
  local last_step = state.step_count + (types.check(STEPS, steps) or DEFAULT_PATIENCE)
  while not condition() do
    if state.step_count >= last_step then
      errors.raise("the bot is still waiting at step %d", state.step_count)
    end
    coroutine.yield()
  end
end

---@param key string
---@param is_down any
function api.set_key(key, is_down)
  is_down = is_down and true or false
  if is_down ~= (held[key] or false) then
    api.feed(is_down and "keypressed" or "keyreleased", key)
    held[key] = is_down
  end
end

---@param key string
---@param steps integer?
function api.tap(key, steps)
  api.set_key(key, true)
  api.wait(steps)
  api.set_key(key, false)
end

---@param x number
---@param y number
---@param button integer?
function api.click(x, y, button)
  api.feed("mousemoved", x, y)
  api.feed("mousepressed", x, y, button)
  api.wait()
  api.feed("mousereleased", x, y, button)
end

---@type EventSource
local function next_event()
  if taken < #queue then
    taken = taken + 1
    return unpack(queue[taken])
  end
  queue, taken = {}, 0
end

---@return string
local function place()
  for level = 0, math.huge do
    local frame = debug.getinfo(thread, level, "Sl")
    local file = frame and errors.script_file(frame.source, frame.currentline)
    if file or not frame then
      return file and ("%s:%d"):format(file, frame.currentline) or "the bot"
    end
  end
  return "the bot"
end

---@param ends_game boolean
local function resume(ends_game)
  if coroutine.status(thread) == "suspended" then
    random_streams.use(random_streams.bot)
    local ok, failure = coroutine.resume(thread)
    random_streams.use(random_streams.steps)
    if not ok then
      error(tostring(failure):find(":%d+: ") and failure or ("%s: %s"):format(place(), failure), 0)
    elseif ends_game and coroutine.status(thread) == "dead" then
      game.stop()
    end
  end
end

---@param path string
---@param environment table
---@return function
local function compile(path, environment)
  local chunk, message = scripts.compile(path, disk.read(path))
  return setfenv(chunk or error(message, 0), environment)
end

---A bot's globals. Its own modules are kept from the game, which must run the same without them.
---@param folder string
---@return table
local function new_environment(folder)
  local environment, loaded = globals.new_environment(), {}
  rawset(environment, "bot", api)
  rawset(environment, "require", function(name)
    local path = folder .. types.check(MODULE, name):gsub("%.", "/") .. ".lua"
    if loaded[name] == nil and not environment.package.loaded[name] and disk.real_path(path) then
      loaded[name] = compile(path, environment)(name) or true
    end
    return loaded[name] or environment._G.require(name)
  end)
  return environment
end

---Has the bot look at the game after its start and after each step.
---@param path string
---@param ends_game boolean the game ends when the bot returns
function bot.prepare(path, ends_game)
  thread = coroutine.create(compile(path, new_environment(path:match("^.*[/\\]") or "")))
  local start, step = game.start, game.work.step

  function game.start(...)
    cs.systems.input.set_source(next_event)
    start(...)
    resume(ends_game)
  end

  function game.work.step(...)
    step(...)
    resume(ends_game)
  end
end

---Raises an error unless the bot has returned.
function bot.check_done()
  if coroutine.status(thread) ~= "dead" then
    error(("%s: the game ended at step %d, before the bot did"):format(place(), state.step_count), 0)
  end
end

return bot
