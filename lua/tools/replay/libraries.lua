-- Gives the game an `io`, an `os` and a `pairs` that repeat. The engine keeps Lua's own.
local doors = require("tools.replay.doors")
local globals = require("core.globals")
local ordered_pairs = require("tools.replay.ordered_pairs")
local tables = require("core.tables")

local libraries = {}

---@param name string
---@return table
local function copy_for_game(name)
  local copy = tables.copy(_G[name])
  globals.provide(name, copy)
  package.loaded[name] = copy
  return copy
end

---The game holds a stand-in for each file. In a replay there is no file behind it.
---@type table<userdata, { file: any, is_closed: boolean? }>
local handles = setmetatable({}, { __mode = "k" })

local methods, prototype = {}, newproxy(true)
getmetatable(prototype).__index = methods
getmetatable(prototype).__tostring = function(stand_in)
  return handles[stand_in].is_closed and "file (closed)" or "file (recorded)"
end

---@param file file*?
---@return userdata
local function new_stand_in(file)
  local stand_in = newproxy(prototype)
  handles[stand_in] = { file = file }
  return stand_in
end

for _, name in ipairs { "read", "write", "seek", "flush", "setvbuf", "close" } do
  methods[name] = doors.action("file:" .. name, function(stand_in, ...)
    local file = assert(handles[stand_in], "a file's functions are methods: call them with a colon").file
    return file[name](file, ...)
  end, name ~= "read" or nil)
end

local close = methods.close

function methods.close(stand_in)
  (handles[stand_in] or {}).is_closed = true
  return close(stand_in)
end

function methods.lines(stand_in, ...)
  local formats = { ... }
  return function()
    return stand_in:read(unpack(formats))
  end
end

---@param name string
---@return function
local function guard_opening(name)
  local file
  local open = doors.action("io." .. name, function(...)
    local message, code
    file, message, code = io[name](...)
    return file ~= nil, message, code
  end, true)
  return function(...)
    local is_open, message, code = open(...)
    local stand_in = is_open and new_stand_in(file)
    file = nil
    if stand_in then
      return stand_in
    end
    return nil, message, code
  end
end

---@param game_io table
local function guard_io(game_io)
  game_io.open, game_io.popen, game_io.tmpfile = guard_opening("open"), guard_opening("popen"), guard_opening("tmpfile")
  game_io.stdin = new_stand_in(io.stdin)
  ---@type table<string, any>
  local defaults = { r = game_io.stdin, w = io.stdout }
  for name, mode in pairs { input = "r", output = "w" } do
    game_io[name] = function(file)
      defaults[mode] = type(file) == "string" and assert(game_io.open(file, mode)) or file or defaults[mode]
      return defaults[mode]
    end
  end
  for name, mode in pairs { read = "r", write = "w", flush = "w" } do
    game_io[name] = function(...)
      return defaults[mode][name](defaults[mode], ...)
    end
  end

  function game_io.close(file)
    return (file or defaults.w):close()
  end

  function game_io.lines(path, ...)
    local file = path and assert(game_io.open(path)) or defaults.r
    local read = file:lines(...)

    local function close_at_end(first, ...)
      if first == nil and path then
        file:close()
      end
      return first, ...
    end

    return function()
      return close_at_end(read())
    end
  end

  function game_io.type(value)
    local handle = handles[value or false]
    return handle and (handle.is_closed and "closed file" or "file") or io.type(value)
  end
end

---@param on_exit fun(status: integer): integer
function libraries.guard(on_exit)
  local game_os = copy_for_game("os")
  for _, name in ipairs { "clock", "date", "getenv", "time" } do
    game_os[name] = doors.question("os." .. name, os[name])
  end
  for name, default in pairs { execute = 0, remove = true, rename = true, tmpname = "replay" } do
    game_os[name] = doors.action("os." .. name, os[name], default)
  end
  function game_os.exit(status)
    os.exit(on_exit(status == false and 1 or tonumber(status) or 0))
  end
  guard_io(copy_for_game("io"))
  for _, name in ipairs { "collectgarbage", "gcinfo" } do
    globals.provide(name, doors.question(name, _G[name]))
  end
  globals.provide("pairs", ordered_pairs)
end

return libraries
