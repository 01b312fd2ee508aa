-- What part of the world shows between the panels. It is the game's camera's to say, until the user
-- pans or zooms a game that is held.
local desk = require("editor.desk")
local ffi = require("ffi")
local geometry = require("editor.geometry")
local native = require("core.native")
local paint = require("systems.ui.paint")
local session = require("editor.session")

local view = {}

local LEAST_ZOOM, MOST_ZOOM = 1 / 1000, 200

---The grid's lines are at least this far apart in the window.
local GRID_GAP = 10

---The share of the view that what is framed takes up.
local FRAMED = 0.88

---From the world to the game's screen, in place of the camera's.
---@type any an Affine
local own

---@return number scale of the game's screen in the window
---@return number left
---@return number top
local function screen_in_window()
  local viewport = native.window_viewport()
  local density = viewport.density
  return viewport.pixel_width / viewport.width / density, viewport.left / density, viewport.top / density
end

---Where in the window a point of the game's screen is, such as an event's.
---@param x number
---@param y number
---@return number x
---@return number y
function view.screen_to_window(x, y)
  local scale, left, top = screen_in_window()
  return geometry.tidy(left + x * scale), geometry.tidy(top + y * scale)
end

---@return number x
---@return number y
---@return number width
---@return number height
function view.get_rect()
  local left, top, right, bottom = desk.get_margins()
  local width, height = desk.get_size()
  return left, top, math.max(width - left - right, 0), math.max(height - top - bottom, 0)
end

---@return Affine map from the world to the window
function view.get_map()
  local from, scale, left, top = own or native.camera_drawn_view(), screen_in_window()
  return ffi.new("Affine", from.a * scale, from.b * scale, from.c * scale, from.d * scale, left + from.x * scale,
    top + from.y * scale) --[[@as Affine]]
end

---@return number zoom the window's units in one of the world's
function view.get_zoom()
  local map = view.get_map()
  return math.sqrt(map.a * map.a + map.b * map.b)
end

---@param x number in the window
---@param y number
---@return number x
---@return number y
function view.to_world(x, y)
  return geometry.unapply(view.get_map(), x, y)
end

---Tells the engine, which draws and maps the mouse by it.
function view.apply()
  if session.is_open then
    local left, top, right, bottom = desk.get_margins()
    native.window_set_margins(left, top, right, bottom, session.is_editing())
  else
    native.window_set_margins(0, 0, 0, 0, false)
  end
  native.camera_override(session.is_held() and own or nil)
end

---Gives the view back to the game's camera.
---@return any token for `view.resume`
function view.release()
  local token = own
  own = nil
  return token
end

---@param token any
function view.resume(token)
  own = token
end

---Scales the picture about a point of the window, then moves it.
---@param factor number
---@param x number
---@param y number
---@param dx number
---@param dy number
function view.change(factor, x, y, dx, dy)
  local zoom, from, scale, left, top = view.get_zoom(), own or native.camera_drawn_view(), screen_in_window()
  factor = math.min(math.max(zoom * factor, LEAST_ZOOM), MOST_ZOOM) / zoom
  x, y = (x - left) / scale, (y - top) / scale
  own = ffi.new("Affine", from.a * factor, from.b * factor, from.c * factor, from.d * factor,
    x + (from.x - x) * factor + dx / scale, y + (from.y - y) * factor + dy / scale)
end

---Shows some blocks whole.
---@param blocks Block[]
---@param with_screen boolean? and the part of the world that shows without a camera
function view.frame(blocks, with_screen)
  local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
  if with_screen then
    left, top, right, bottom = 0, 0, session.systems.window.get_screen_size()
  end
  for _, block in ipairs(blocks) do
    local pose, box = geometry.pose_of(block), geometry.extent_of(block) or { left = 0, top = 0, right = 0, bottom = 0 }
    for corner = 0, 3 do
      local x, y = geometry.apply(pose, corner % 2 == 0 and box.left or box.right, corner < 2 and box.top or box.bottom)
      left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
    end
  end
  view.apply()
  local viewport, screen_width = native.window_viewport(), session.systems.window.get_screen_size()
  local width = math.max(right - left, screen_width / 4)
  local zoom = math.max(FRAMED * math.min(viewport.width / width, viewport.height / (bottom - top)), LEAST_ZOOM)
  local x, y = viewport.width / 2 - zoom * (left + right) / 2, viewport.height / 2 - zoom * (top + bottom) / 2
  own = x - x == y - y and ffi.new("Affine", zoom, 0, 0, zoom, x, y) or own
end

---Draws the grid, and the outline of what shows without a camera.
function view.draw_guides()
  local map, left, top, width, height = view.get_map(), view.get_rect()
  local gap = session.grid * map.a
  gap = gap * 2 ^ math.max(math.ceil(math.log(GRID_GAP / gap, 2)), 0)
  -- A middle grey shows on dark and on light.
  local faint = desk.colors.muted:with_alpha(0.18)
  for x = left + (map.x - left) % gap, session.snaps and left + width or -1, gap do
    paint.box(faint, math.floor(x), top, 1, height, 0)
  end
  for y = top + (map.y - top) % gap, session.snaps and top + height or -1, gap do
    paint.box(faint, left, math.floor(y), width, 1, 0)
  end
  local draw, screen_width, screen_height = session.systems.draw, session.systems.window.get_screen_size()
  draw.set_color(desk.colors.accent:with_alpha(0.45))
  draw.rectangle("line", map.x, map.y, screen_width * map.a, screen_height * map.a)
end

return view
