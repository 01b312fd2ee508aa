local api = require("generated.api")
local errors = require("core.errors")
local ffi = require("ffi")
local input = require("core.input")
local native = require("core.native")
local state = require("core.state")
local tables = require("core.tables")
local types = require("core.types")

local VSYNC = { subject = "cs.window.set_vsync: vsync", type = "boolean" }
local CURSOR = { subject = "cs.window.set_cursor: name", type = "string" }
local SHAPE = { subject = CURSOR.subject .. ", if not a file,", type = "choice", choices = api.enums.CursorShape }
local HOT_SPOT = { subject = "cs.window.set_cursor: the hot spot", type = "integer", min = 0, max = 16384 }

---@class Cursor
---@field pointer any
---@field hot_x integer
---@field hot_y integer

---By shape or path, so that a game may set its cursor in every step.
---@type table<string, Cursor>
local cursors = {}
local cursor_name = "arrow"

---@param name string
---@param hot_x integer
---@param hot_y integer
---@return any pointer
local function make_cursor(name, hot_x, hot_y)
  if not name:find("[./]") then
    return native.desktop_shape_cursor(tables.indices(SHAPE.choices)[types.check(SHAPE, name)] - 1)
  end
  local pointer = ffi.new("void *[1]")
  errors.check(native.window_load_cursor(name, hot_x, hot_y, pointer), "cs.window.set_cursor")
  return pointer[0]
end

---Sets the pointer's picture; nil is the arrow.
---@api cs.window.set_cursor
---@param name string? one of the system's shapes, or an image's path
---@param hot_x integer? the image's pixel that points
---@param hot_y integer?
local function set_cursor(name, hot_x, hot_y)
  name = types.check(CURSOR, name == nil and "arrow" or name)
  hot_x, hot_y = types.check(HOT_SPOT, hot_x or 0), types.check(HOT_SPOT, hot_y or 0)
  local earlier = cursors[name]
  if not earlier or earlier.hot_x ~= hot_x or earlier.hot_y ~= hot_y then
    cursors[name] = { pointer = make_cursor(name, hot_x, hot_y), hot_x = hot_x, hot_y = hot_y }
    native.desktop_free_cursor(earlier and earlier.pointer)
  elseif name == cursor_name then
    return
  end
  cursor_name = name
  native.desktop_use_cursor(cursors[name].pointer)
end

---A function that gives the argument of the latest event of a name, and true before the first.
---@param event string
---@return fun(): boolean
local function follow(event)
  local latest = true
  input.track(event, function(value)
    latest = value
  end)
  return function()
    return latest
  end
end

---@param conf Conf
local function apply(conf)
  if conf.min_width > 1 or conf.min_height > 1 then
    native.window_set_min_size(conf.min_width, conf.min_height)
  end
  if conf.fullscreen then
    native.window_set_fullscreen(true)
  end
  if conf.icon then
    errors.check(native.window_set_icon(conf.icon), "conf.lua: icon")
  end
end

---@api cs.window # The window, the screen in it, the cursor and the clipboard.
---@param window table
return function(window)
  ---@api cs.window.has_focus fun(): boolean # Whether the keys go to the window.
  window.has_focus = follow("focus")
  ---@api cs.window.has_mouse_focus fun(): boolean # Whether the pointer is over the window.
  window.has_mouse_focus = follow("mousefocus")
  ---@api cs.window.is_visible fun(): boolean # False while the window is hidden or minimized.
  window.is_visible = follow("visible")
  window.set_cursor = set_cursor

  ---The shape or path that `set_cursor` last gave.
  ---@return string
  function window.get_cursor()
    return cursor_name
  end

  ---Sets whether frames wait for the display.
  ---@param vsync boolean
  function window.set_vsync(vsync)
    state.conf.vsync = types.check(VSYNC, vsync)
    native.window_use_vsync(vsync)
  end

  ---Whether frames wait for the display.
  ---@return boolean
  function window.get_vsync()
    return state.conf.vsync
  end

  apply(state.conf)
end
