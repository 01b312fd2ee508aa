-- The panel under the view, and its tabs. A click on the open one folds it away.
local console = require("editor.panels.console")
local desk = require("editor.desk")
local globals = require("editor.panels.globals")
local profile = require("editor.panels.profile")
local session = require("editor.session")
local stats = require("editor.panels.stats")
local widgets = require("editor.widgets")

local drawer = {}

---@class Tab
---@field name string
---@field widget any
---@field tools any[]? widgets that go beside the tabs
---@field update fun(height: number)

---@type Tab[]
local TABS = { stats, console, profile, globals }

local bar = widgets.row {}
drawer.menu = desk.add_panel { bar }
session.tab = stats.name

local buttons = {}
for index, tab in ipairs(TABS) do
  buttons[index] = bar:add(widgets.small_button {
    name = tab.name,
    text = tab.name,
    on_press = function()
      session.tab = session.tab ~= tab.name and tab.name or nil
    end,
  })
  drawer.menu:add(tab.widget)
end
bar:add(widgets.caption {})
for _, tab in ipairs(TABS) do
  for _, tool in ipairs(tab.tools or {}) do
    bar:add(tool)
  end
end

---@param x number
---@param y number
---@param width number
---@param height number
function drawer.update(x, y, width, height)
  local room = desk.place(drawer.menu, x, y, width, height + 1) - desk.ROW - desk.SPACING
  for index, tab in ipairs(TABS) do
    local is_open = tab.name == session.tab
    local button = buttons[index]
    button.is_on, tab.widget.visible = is_open, is_open
    for _, tool in ipairs(tab.tools or {}) do
      tool.visible = is_open
    end
    if is_open then
      tab.update(math.max(room, 0))
    end
  end
end

return drawer
