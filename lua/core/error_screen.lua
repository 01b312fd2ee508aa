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

---@return boolean
local function is_dismissed()
  for name, key in input.devices do
    if name == "quit" or (name == "keypressed" and key == "escape") then
      return true
    end
  end
  return native.process_is_interrupted()
end

---@param message string
function error_screen.run(message)
  local text = "The game stopped with an error. Press Escape to close it.\n\n" .. message:sub(1, LONGEST_TEXT)
  native.pen_lift()
  native.screen_set_shader(nil)
  native.audio_stop(nil, 0)
  local wait = loop.new_limiter()
  repeat
    draw(text)
    wait()
  until is_dismissed()
end

return error_screen
