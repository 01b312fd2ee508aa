-- The functions through which the outside reaches a game. A recording holds their answers, and a replay gives those.
local assets = require("core.assets")
local cs = require("core.cs")
local ffi = require("ffi")
local native = require("core.native")
local storage = require("core.storage")

local doors = {}

---The recording that is being made or played.
---@class Tape
---@field is_replay boolean
---@field answer fun(question: string, ...): ... takes what the outside says now, and gives what the game is to see

---@type Tape
local tape

---Whether a door is doing its work, which may use other doors.
local is_busy = false

---These only look, so a replay may call them too, to have their arguments checked.
local QUESTIONS = {
  audio = { "count", "get_volume" },
  debug = { "stats" },
  gamepad = { "load_mappings" },
  keyboard = { "has_text_input" },
  mouse = { "get_relative_mode", "is_grabbed", "is_visible" },
  system = { "get_os" },
  timing = { "get_fps", "get_time" },
  voice = { "get_ended", "get_playing", "get_position", "get_volume" },
  window = {
    "get_clipboard", "get_desktop_size", "get_dpi_scale", "get_pixel_size", "get_position", "get_size", "is_fullscreen",
  },
}

---These reach out of the game, so a replay does not call them.
local ACTIONS = {
  gamepad = { "rumble" },
  mouse = { "set_grabbed", "set_position", "set_relative_mode" },
  system = { "open_url" },
  window = {
    "maximize", "minimize", "request_attention", "restore", "set_clipboard", "set_fullscreen", "set_position",
  },
}

---@param question string
---@param ... any
---@return any ...
function doors.answer(question, ...)
  return tape.answer(question, ...)
end

---@return boolean
function doors.is_replay()
  return tape.is_replay
end

---@param question string
---@param original function
---@return function
function doors.question(question, original)
  return function(...)
    return tape.answer(question, original(...))
  end
end

---@param ... any
---@return any ...
local function rest(...)
  is_busy = false
  return ...
end

---Like pcall, but other doors stay out of it.
---@param original function
---@param ... any
---@return any ...
function doors.try_alone(original, ...)
  is_busy = true
  return rest(pcall(original, ...))
end

---@return boolean
function doors.is_busy()
  return is_busy
end

---@param ok boolean
---@param ... any
---@return any ...
local function return_or_raise(ok, ...)
  if not ok then
    error(..., 0)
  end
  return ...
end

---@param question string
---@param original function
---@param default any its result in a replay whose recording never called it
---@return function
function doors.action(question, original, default)
  return function(...)
    if is_busy then
      return original(...)
    elseif tape.is_replay then
      return return_or_raise(tape.answer(question, true, default))
    end
    return return_or_raise(tape.answer(question, doors.try_alone(original, ...)))
  end
end

local size, held_width, held_height = ffi.new("int[2]"), 0, 0

---Under the scale "none" the screen is the window's size, which C reads at any time. So it changes only here.
function doors.follow_window()
  native.window_get_size(size, size + 1)
  local width, height = tape.answer("the window's size", size[0], size[1])
  if (width ~= held_width or height ~= held_height) and type(width) == "number" and type(height) == "number"
    and math.min(width, height) >= 1 and math.max(width, height) <= ffi.C.WINDOW_SIDE_LIMIT then
    held_width, held_height = width, height
    if tape.is_replay then
      native.window_set_size(width, height)
    end
    native.window_hold_size(width, height)
  end
end

---@param ... any
---@return any ...
local function follow_window_after(...)
  doors.follow_window()
  return ...
end

---A voice is no answer that a recording can hold, but whether there was one is.
---@param audio table
local function guard_music(audio)
  local play, get, latest = audio.music, audio.get_music, nil
  function audio.music(...)
    latest = play(...)
    return latest
  end
  function audio.get_music()
    local voice = get()
    return tape.answer("cs.audio.get_music", voice ~= nil) and (voice or latest) or nil
  end
end

---Call it before the game is opened.
---@param new_tape Tape
function doors.connect(new_tape)
  tape, storage.outside = new_tape, doors.answer
end

---Call it once `cs` is built, before the scripts load.
function doors.guard_systems()
  for guard, functions in pairs { [doors.question] = QUESTIONS, [doors.action] = ACTIONS } do
    for system_name, names in pairs(functions) do
      local system, class = cs.systems[system_name], assets.classes[system_name]
      for _, name in ipairs(names) do
        system[name] = guard(("cs.%s.%s"):format(system_name, name), system[name], true)
        if class then
          class.methods[name] = system[name]
        end
      end
    end
  end
  for _, name in ipairs { "set_size", "set_min_size", "set_fullscreen" } do
    local original = cs.systems.window[name]
    cs.systems.window[name] = function(...)
      return follow_window_after(original(...))
    end
  end
  guard_music(cs.systems.audio)
  doors.follow_window()
end

return doors
