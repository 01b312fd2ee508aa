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

local measured = ffi.new("double[1]")

---@param text string
---@param font any
---@param width number
---@return string
local function wrap(text, font, width)
  local lines = {}
  for paragraph in text:gmatch("([^\n]*)\n?") do
    local line = ""
    for word in paragraph:gmatch("%s*%S+") do
      local longer = line .. word
      native.font_measure(font, longer, #longer, measured)
      if line ~= "" and measured[0] > width then
        lines[#lines + 1], longer = line, word:match("%S+")
      end
      line = longer
    end
    lines[#lines + 1] = line
  end
  return table.concat(lines, "\n")
end

---@param text string
local function draw(text)
  errors.check(native.screen_begin_frame(BACKGROUND))
  native.scene_enter_screen()
  local font = errors.check(native.font_load(nil, FONT_SIZE))
  local wrapped = wrap(text, font, native.window_viewport().width - 2 * MARGIN)
  native.draw_set_font(font)
  native.draw_text(wrapped, #wrapped, MARGIN, MARGIN)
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
  local wait = loop.new_limiter()
  repeat
    draw(text)
    wait()
  until is_dismissed()
end

return error_screen
