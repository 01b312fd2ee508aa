local assets = require("core.assets")
local errors = require("core.errors")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local native = require("core.native")
local types = require("core.types")

local CLIP = { subject = "cs.audio.play: clip", type = "clip" }
local PATH = { subject = "cs.audio.music: path", type = "string" }

---How a sound or a track starts.
---@api
---@class AudioOptions
---@field volume number? 1 is as recorded.
---@field pitch number? Its speed, where 2 is an octave up. Music has none.
---@field pan number? From -1 for the left to 1 for the right.
---@field loop boolean? Whether it starts again at its end.
---@field group string? By default "effects" or "music".
---@field position number? Seconds into the sound.
---@field fade number? Seconds to fade in.

local NO_OPTIONS = {}

---Makes the function that checks a call's options. Their ranges are those of the `sound` kind.
---@param subject string
---@param names string[]
---@return fun(options: any): AudioOptions
local function options_checker(subject, names)
  local models = { pan = { type = "number", min = -1, max = 1 } }
  for _, property in ipairs(kinds.by_name.sound.properties) do
    models[property.name] = property
  end
  models.fade = models.position
  local whole, specs = { subject = subject .. ": options", type = "table" }, {}
  for _, name in ipairs(names) do
    local model = models[name]
    specs[name] = { subject = subject .. ": " .. name, type = model.type, min = model.min, max = model.max }
  end

  -- A sound may start in every step, so good options are checked without sorting or copying.
  return function(options)
    if type(options) == "nil" then
      return NO_OPTIONS
    end
    for key in pairs(types.check(whole, options)) do
      if not specs[key] then
        types.check_fields(specs, options, subject .. " has no option")
      end
    end
    for _, name in ipairs(names) do
      if type(options[name]) ~= "nil" then
        types.check(specs[name], options[name])
      end
    end
    return options
  end
end

---@param voice any
---@param options AudioOptions checked
---@return any handle
local function apply(voice, options)
  if options.volume then
    native.voice_set_volume(voice, options.volume)
  end
  if options.pitch then
    native.voice_set_pitch(voice, options.pitch)
  end
  if options.pan then
    native.voice_set_pan(voice, options.pan)
  end
  if options.loop ~= nil then
    native.voice_set_loop(voice, options.loop)
  end
  if options.position then
    native.voice_set_position(voice, options.position)
  end
  return assets.handle(assets.classes.voice, voice)
end

local is_in_use = false

local function start_use()
  if not is_in_use then
    is_in_use = true
    hooks.add("end_step", native.audio_update, 2)
    -- For what `draw` starts.
    hooks.add("end_frame", function()
      native.audio_update(0)
    end)
  end
end

---@api cs.audio # Sounds, music, and the volumes of their groups.
---@param audio table
return function(audio)
  local check_play = options_checker("cs.audio.play", { "volume", "pitch", "pan", "loop", "group", "position", "fade" })
  local check_music = options_checker("cs.audio.music", { "volume", "pan", "loop", "group", "position", "fade" })

  function kinds.by_name.sound.on_first_use()
    start_use()
    hooks.add("end_step", function()
      errors.check(native.sound_follow_blocks(), "cs.sound")
    end, 1)
    hooks.add("end_step", function()
      native.sound_follow_voices()
    end, 3)
  end

  ---Plays a sound, over any others and itself.
  ---@param clip Clip|string
  ---@param options AudioOptions?
  ---@return Voice
  function audio.play(clip, options)
    options = check_play(options)
    local voice = native.audio_start_clip(types.check(CLIP, clip), options.group or "effects", options.fade or 0)
    start_use()
    return apply(errors.check(voice, "cs.audio.play"), options)
  end

  ---Changes the music to a track, which loops unless told otherwise. If it is already on, it goes on.
  ---@param path string
  ---@param options AudioOptions?
  ---@return Voice
  function audio.music(path, options)
    options = check_music(options)
    if types.check(PATH, path):find("\0", 1, true) then
      types.reject(PATH, path, nil, "it can't hold a zero byte")
    end
    local voice = errors.check(native.audio_start_music(path, options.group or "music", options.fade or 0),
      "cs.audio.music")
    if options.group then
      native.voice_set_group(voice, options.group)
    end
    start_use()
    return apply(voice, options)
  end

  ---The music's voice; nil if there is none, or it is fading out.
  ---@return Voice?
  function audio.get_music()
    local voice = native.audio_current_music()
    return voice ~= nil and assets.handle(assets.classes.voice, voice) or nil
  end

  local fade = audio.fade

  ---@param volume number
  ---@param seconds number
  ---@param group string?
  function audio.fade(volume, seconds, group)
    fade(volume, seconds, group)
    start_use()
  end
end
