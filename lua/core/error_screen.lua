-- Shows an error in the window, with its line of source, until it is closed or the game can go on.
local errors = require("core.errors")
local excerpt = require("core.excerpt")
local ffi = require("ffi")
local input = require("core.input")
local loop = require("core.loop")
local native = require("core.native")
local plain_text = require("core.plain_text")
local tables = require("core.tables")

local error_screen = {}

local BACKGROUND, PANEL = ffi.new("Color", 0.13, 0.11, 0.18, 1), ffi.new("Color", 0.08, 0.07, 0.11, 1)
local INK, FAINT_INK = ffi.new("Color", 1, 1, 1, 1), ffi.new("Color", 0.68, 0.66, 0.76, 1)
local MARK = ffi.new("Color", 0.5, 0.12, 0.16, 1)
local MARGIN, ROW, GUTTER = 16, 20, 48
local LONGEST_TEXT = 4000

local ADVICE = "The game stopped with an error. Press Escape to close it, or C to copy this."
local ADVICE_TO_MEND = "Save a fix, and the game goes on. R starts it again, C copies this, and Escape closes it."

---What a game that goes on does not get. It gets all else, or keys that were let go would stay down.
local IS_DROPPED = tables.indices {
  "keypressed", "textinput", "textedited", "mousepressed", "mousemoved", "wheelmoved", "touchpressed", "touchmoved",
  "joystickpressed", "gamepadpressed", "quit",
}

---@class ErrorPage
---@field advice string
---@field message string
---@field excerpt Excerpt?

local write = plain_text.write

---@param found Excerpt
---@param top number
---@param width number
---@return number bottom
local function draw_excerpt(found, top, width)
  for index, line in ipairs(found) do
    local y, is_marked = top + (index - 1) * ROW, line.number == found.line
    native.draw_set_color(is_marked and MARK or PANEL)
    native.draw_rectangle("DRAW_MODE_FILL", MARGIN, y, width, ROW, 0, 0)
    write(tostring(line.number), FAINT_INK, MARGIN + 6, y + 2, math.huge)
    write(line.text, is_marked and INK or FAINT_INK, MARGIN + GUTTER, y + 2, math.huge)
  end
  return top + #found * ROW
end

---@param page ErrorPage
local function draw(page)
  errors.check(native.screen_begin_frame(BACKGROUND))
  native.screen_begin_overlay()
  native.scene_enter_screen()
  native.draw_clear(BACKGROUND)
  local width = plain_text.begin() - 2 * MARGIN
  local first_line, rest = page.message:sub(1, LONGEST_TEXT):match("([^\n]*)\n?(.*)")
  local y = write(page.advice, FAINT_INK, MARGIN, MARGIN, width)
  y = write(first_line, INK, MARGIN, y + MARGIN, width)
  y = page.excerpt and draw_excerpt(page.excerpt, y + MARGIN, width) or y
  write(rest, FAINT_INK, MARGIN, y + MARGIN, width)
  native.pen_lift()
  native.screen_end_frame()
end

---@alias ErrorChoice "close"|"restart"|"resume"

---@param page ErrorPage
---@param may_go_on boolean
---@return ErrorChoice?
local function read_choice(page, may_go_on)
  for name, key, b, c, d, e, f in input.devices do
    if name == "quit" or (name == "keypressed" and key == "escape") then
      return "close"
    elseif name == "keypressed" and key == "r" and may_go_on then
      return "restart"
    elseif name == "keypressed" and key == "c" then
      native.window_set_clipboard(page.message .. (page.excerpt and "\n" .. excerpt.to_text(page.excerpt) or ""))
    elseif may_go_on and not IS_DROPPED[name] then
      input.feed { name, key, b, c, d, e, f }
    end
  end
  return native.process_is_interrupted() and "close" or nil
end

---Undoes what would keep the player from reading the message, or from leaving the window.
---@return fun() give_back
local function borrow_devices()
  local is_relative, is_grabbed = native.mouse_get_relative_mode(), native.mouse_is_grabbed()
  local is_visible, was_paused = native.mouse_is_visible(), ffi.new("bool[1]")
  native.mouse_set_relative_mode(false)
  native.mouse_set_grabbed(false)
  native.mouse_set_visible(true)
  native.audio_is_paused(nil, was_paused)
  native.audio_pause(nil)
  for pad = 1, ffi.C.PADS_LIMIT do
    native.pads_rumble(pad, 0, 0, 0)
  end
  return function()
    native.mouse_set_relative_mode(is_relative)
    native.mouse_set_grabbed(is_grabbed)
    native.mouse_set_visible(is_visible)
    if not was_paused[0] then
      native.audio_resume(nil)
    end
  end
end

---@param message string
---@param failure Failure
---@param may_be_mended (fun(): boolean)? for a game that can go on: whether its files have changed
---@return ErrorChoice
function error_screen.run(message, failure, may_be_mended)
  native.pen_lift()
  local page = { advice = may_be_mended and ADVICE_TO_MEND or ADVICE, message = message }
  page.excerpt = excerpt.find(failure)
  local give_back, wait = borrow_devices(), loop.new_limiter()
  local choice
  repeat
    draw(page)
    native.audio_update(0)
    wait()
    choice = read_choice(page, may_be_mended ~= nil) or may_be_mended and may_be_mended() and "resume"
  until choice
  if choice ~= "close" then
    give_back()
  end
  return choice
end

return error_screen
