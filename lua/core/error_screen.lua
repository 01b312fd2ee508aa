-- Shows an error in the window until the player closes it.
local errors = require("core.errors")
local ffi = require("ffi")
local input = require("core.input")
local loop = require("core.loop")
local native = require("core.native")

local error_screen = {}

local BACKGROUND = ffi.new("Color", 0.13, 0.11, 0.18, 1)
local MARGIN = 16
local FONT_SIZE = 14
local LONGEST_TEXT = 4000

---@param text string
local function draw(text)
  errors.check(native.screen_begin_frame(BACKGROUND))
  native.scene_enter_screen()
  native.draw_set_font(errors.check(native.font_load(nil, FONT_SIZE, "FONT_FILTER_LINEAR")))
  local width = native.window_viewport().width - 2 * MARGIN
  native.draw_text_wrapped(text, #text, MARGIN, MARGIN, width, "TEXT_ALIGN_LEFT", 0, 1, 1, 0, 0, 0, 0)
  native.screen_end_frame()
end

---@param message string what C copies
---@return boolean
local function is_dismissed(message)
  for name, key in input.devices do
    if name == "quit" or (name == "keypressed" and key == "escape") then
      return true
    elseif name == "keypressed" and key == "c" then
      native.window_set_clipboard(message)
    end
  end
  return native.process_is_interrupted()
end

---Undoes what would keep the player from reading the message, or from leaving the window.
local function give_back_devices()
  native.mouse_set_relative_mode(false)
  native.mouse_set_grabbed(false)
  native.mouse_set_visible(true)
  native.window_set_scale("SCALE_MODE_NONE")
  for pad = 1, ffi.C.PADS_LIMIT do
    native.pads_rumble(pad, 0, 0, 0)
  end
end

---@param message string
function error_screen.run(message)
  native.pen_lift()
  native.screen_set_shader(nil)
  native.audio_stop(nil, 0)
  give_back_devices()
  local text = "The game stopped with an error. Press Escape to close it, or C to copy this.\n\n"
    .. message:sub(1, LONGEST_TEXT)
  local wait = loop.new_limiter()
  repeat
    draw(text)
    wait()
  until is_dismissed(message)
end

return error_screen
