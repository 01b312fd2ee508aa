-- What scripts can do with menus and widgets.
local binding = require("systems.ui.binding")
local containers = require("systems.ui.containers")
local controls = require("systems.ui.controls")
local errors = require("core.errors")
local field = require("systems.ui.field")
local focus = require("systems.ui.focus")
local keys = require("systems.ui.keys")
local list = require("systems.ui.list")
local menus = require("systems.ui.menus")
local paint = require("systems.ui.paint")
local pointer = require("systems.ui.pointer")
local slider = require("systems.ui.slider")
local theme = require("systems.ui.theme")
local types = require("core.types")
local widget = require("systems.ui.widget")

local CLASSES = {
  controls.label, controls.button, controls.toggle, slider, controls.choice, field, list, binding,
  containers.row, containers.column,
}

---The public interface takes these from the widgets' classes.
---@alias Widget table
---@alias Menu table
---@alias MenuValues table

local NAME = { subject = "widget:find: name", type = "string" }
local PLACE = { subject = "widget:add: place", type = "integer", min = 1, optional = true }

---@param handle any
---@param subject string
---@return Node
local function container_of(handle, subject)
  local node = widget.node_of(handle, subject)
  return node.class.axis and node or errors.raise("%s: a %s holds no widgets", subject, node.class.name)
end

---@api Widget in methods # What every widget and menu has.
local methods = widget.methods

---Puts a widget in this menu, row or column, by default last.
---@param handle Widget
---@param child Widget
---@param place integer?
---@return Widget child
function methods.add(handle, child, place)
  local node = widget.node_of(child, "widget:add")
  widget.adopt(container_of(handle, "widget:add"), node, types.check(PLACE, place))
  return child
end

---Takes it out of its container.
---@param handle Widget
function methods.remove(handle)
  widget.detach(widget.node_of(handle, "widget:remove"))
end

---Empties this menu, row or column.
---@param handle Widget
function methods.clear(handle)
  local children = container_of(handle, "widget:clear").children
  for index = #children, 1, -1 do
    widget.detach(children[index])
  end
end

---The first widget of that name in it, or nil.
---@param handle Widget
---@param name string
---@return any
function methods.find(handle, name)
  types.check(NAME, name)
  for _, node in ipairs(widget.flatten(widget.node_of(handle, "widget:find"))) do
    if node.name == name then
      return node.handle
    end
  end
  return nil
end

---Gives it, or the first widget in it, the focus.
---@param handle Widget
---@return boolean has_focus
function methods.focus(handle)
  local node = widget.node_of(handle, "widget:focus")
  local menu = widget.menu_of(node)
  local target = menu and focus.first_in(node)
  if menu and target then
    menus.refresh(menu)
    focus.set(menu, target)
  end
  return target ~= nil
end

---The widget that has its menu's focus.
---@param handle Widget
---@return Widget?
function methods.get_focus(handle)
  local menu = widget.menu_of(widget.node_of(handle, "widget:get_focus"))
  if menu then
    menus.refresh(menu)
  end
  return menu and menu.focused and menu.focused.handle or nil
end

---Its box on the screen; nil unless it is visible in an open menu.
---@param handle Widget
---@return number? x
---@return number? y
---@return number? width
---@return number? height
function methods.get_rect(handle)
  local node = widget.node_of(handle, "widget:get_rect")
  local menu = widget.menu_of(node)
  if not menu or not widget.is_within(node, "visible") then
    return nil
  end
  menus.refresh(menu)
  return node.x, node.y, node.w, node.h
end

---Whether its menu is open.
---@param handle Widget
---@return boolean
function methods.is_open(handle)
  local node = widget.node_of(handle, "widget:is_open")
  menus.close_orphans()
  return widget.menu_of(node) ~= nil
end

---Closes the menu that it is, or is in.
---@api cs.ui.close
---@param handle Widget
function methods.close(handle)
  local menu = widget.menu_of(widget.node_of(handle, "cs.ui.close"))
  if menu then
    menus.close(menu)
  end
end

---@api cs.ui in ui
---@param ui table
---@param built_in table<string, table>
return function(ui, built_in)
  paint.use(built_in.draw, built_in.font)
  binding.start()
  keys.start()
  pointer.start(built_in.mouse)
  for _, class in ipairs(CLASSES) do
    ui[class.name] = function(definition)
      return widget.new(class, definition).handle
    end
  end
  ui.close, ui.set_theme, ui.get_theme = methods.close, theme.set, theme.get

  ---Opens a menu on top of any others. The list part of the definition holds its widgets.
  ---@param owner any a component or a block
  ---@param definition MenuValues
  ---@return Menu
  function ui.open(owner, definition)
    return menus.open(owner, definition).handle
  end

  ---The menu on top.
  ---@return Menu?
  function ui.get_top()
    menus.close_orphans()
    local top = menus.desk.stack[#menus.desk.stack]
    return top and top.handle
  end
end
