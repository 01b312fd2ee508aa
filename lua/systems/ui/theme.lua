-- How menus look. A menu's own theme overrides the game's, which overrides these defaults.
local color = require("core.color")
local paint = require("systems.ui.paint")
local types = require("core.types")

local theme = {}

---A whole theme, and what follows from it.
---@class Style
---@field font any
---@field line_height number
---@field row_height number of a control
---@field [string] any

---How menus look.
---@api
---@class Theme
---@field font Font|string|nil The height of controls follows it.
---@field text ColorValue? Of text.
---@field muted ColorValue? Of placeholders and scroll bars.
---@field accent ColorValue? Of the focus, and of what is on.
---@field panel ColorValue? Of the menu.
---@field control ColorValue? Of a control.
---@field hover ColorValue? Of a control under the mouse.
---@field well ColorValue? Of a field or a list.
---@field shade ColorValue? Over what a modal menu covers.
---@field padding number? Pixels inside a menu or a control.
---@field spacing number? Pixels between widgets.
---@field radius number? Of corners.

local FONT_SIZE = 16

local DEFAULTS = {
  text = color.new("#e9edf5"),
  muted = color.new("#8b94a7"),
  accent = color.new("#5aa9ff"),
  panel = color.new("#1d2230"),
  control = color.new("#303850"),
  hover = color.new("#3f4a69"),
  well = color.new("#12151f"),
  shade = color.new("#00000080"),
  padding = 8,
  spacing = 6,
  radius = 5,
}

---@type table<string, Spec>
local SPECS = { font = { subject = "theme.font", type = "font" } }
for name, default in pairs(DEFAULTS) do
  SPECS[name] = type(default) == "number" and { subject = "theme." .. name, type = "number", min = 0, max = 1000 }
    or { subject = "theme." .. name, type = "color" }
end

local THEME = { subject = "a theme", type = "table", optional = true }

local current = {}

---Rises when the game's theme changes.
theme.version = 0

---@param values any
---@return table copy
function theme.check(values)
  return types.check_fields(SPECS, types.check(THEME, values) or {}, "a theme has no field")
end

---Sets how all menus look.
---@api cs.ui.set_theme
---@param values Theme? what it leaves out takes its default
function theme.set(values)
  current, theme.version = theme.check(values), theme.version + 1
end

---@param overrides table
---@return table
local function merge(overrides)
  local merged = {}
  for name in pairs(SPECS) do
    merged[name] = overrides[name] or current[name] or DEFAULTS[name]
  end
  merged.font = merged.font or paint.load_font(FONT_SIZE)
  return merged
end

---How menus look now.
---@api cs.ui.get_theme
---@return Theme copy
function theme.get()
  return theme.check(merge {})
end

---@param overrides table?
---@return Style
function theme.style(overrides)
  local style = merge(theme.check(overrides))
  style.line_height = math.max(math.ceil(style.font:get_height()), 1)
  style.row_height = style.line_height + 2 * math.ceil(style.padding * 0.75)
  return style
end

return theme
