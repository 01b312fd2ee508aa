-- The editor's own menus, and their places in the window. Sizes are in the desktop's units, whatever
-- the game's resolution.
local color = require("core.color")
local containers = require("systems.ui.containers")
local keys = require("systems.ui.keys")
local menus = require("systems.ui.menus")
local native = require("core.native")
local session = require("editor.session")
local widget = require("systems.ui.widget")

-- For the widgets' methods.
require("systems.ui.api")

---@type any a Desk
local desk = { stack = {}, consumed = {}, mouse_x = 0, mouse_y = 0, keys_down = {} }

desk.font = session.systems.font.load(nil, 12, "linear")

---@type table<string, Color>
desk.colors = {}
for name, hex in pairs {
  text = "#dfe4ee", muted = "#8891a5", accent = "#6cb2ff", bad = "#ff7b72", good = "#6fdc8c", warm = "#ffb454",
  panel = "#1e222d", button = "#323a4e", hover = "#3b4660", well = "#13161e", line = "#0b0d12", shade = "#000000a0",
} do
  desk.colors[name] = color.new(hex)
end

local THEME = { font = desk.font, control = desk.colors.panel, padding = 5, spacing = 4, radius = 3 }
for _, name in ipairs { "text", "muted", "accent", "panel", "hover", "well", "shade" } do
  THEME[name] = desk.colors[name]
end

---Of a control, and between a panel's edge and its widgets.
desk.ROW, desk.MARGIN, desk.SPACING = 22, 2 * THEME.padding, THEME.spacing

local BAR = desk.ROW + 2 * desk.MARGIN + 1
desk.STATUS_HEIGHT = 22

---@return number width
---@return number height
function desk.get_size()
  local viewport = native.window_viewport()
  return viewport.drawable_width / viewport.density, viewport.drawable_height / viewport.density
end

---@return number x
---@return number y
function desk.get_mouse()
  return desk.mouse_x, desk.mouse_y
end

---@param key string
---@return boolean
function desk.is_key_down(key)
  return desk.keys_down[key] == true
end

---@param modifier "shift"|"ctrl"|"alt"
---@return boolean
function desk.holds(modifier)
  return keys.is_held(desk, modifier)
end

---What the panels take at each edge of the window. The game shows in the rest.
---@return integer left
---@return integer top
---@return integer right
---@return integer bottom
function desk.get_margins()
  local width, height = desk.get_size()
  local share = session.tab == "Profiler" and 0.45 or 0.3
  local drawer = session.tab and math.floor(math.max(height * share, 150)) or BAR
  return math.floor(math.min(width * 0.2, 280)), BAR, math.floor(math.min(width * 0.26, 360)),
    drawer + desk.STATUS_HEIGHT
end

---@param definition table a menu's
---@return any handle
function desk.open(definition)
  definition.theme = THEME
  local menu = widget.new(containers.menu, definition)
  menus.put(menu, desk)
  return menu.handle
end

---A menu that stays, and is given its place by `desk.place`.
---@param widgets table
---@return any handle
function desk.add_panel(widgets)
  widgets.modal, widgets.anchor = false, "top_left"
  return desk.open(widgets)
end

---Leaves a line's room between neighbours.
---@param panel any
---@param x number
---@param y number
---@param width number
---@param height number
---@return number inner_height
function desk.place(panel, x, y, width, height)
  panel.offset_x, panel.offset_y = x, y
  panel.width, panel.height = math.max(width - 1, 0), math.max(height - 1, 0)
  return height - 1 - 2 * desk.MARGIN
end

---@return boolean
function desk.has_dialog()
  return desk.stack[#desk.stack].modal
end

---Gives the keys back, which ends the typing in any field.
function desk.drop_focus()
  for _, menu in ipairs(desk.stack) do
    menu.focused = menu.modal and menu.focused or nil
  end
  menus.settle(desk)
end

return desk
