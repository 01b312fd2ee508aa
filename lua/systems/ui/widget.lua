-- The tree of widgets. The engine works on nodes; a script holds a node's handle, which checks
-- each read and write.
local errors = require("core.errors")
local owners = require("systems.timer.owners")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local widget = {}

---@alias MenuCommand "up"|"down"|"left"|"right"|"next"|"previous"|"accept"|"back"|"page_up"|"page_down"|"home"|"end"

---What a type of widget has and does. A row or column is drawn by its menu.
---@class WidgetClass
---@field name string
---@field props table<string, Spec>
---@field axis "x"|"y"|nil the direction in which a container lays out its children
---@field takes_focus boolean?
---@field takes_sideways boolean? it uses left and right itself
---@field measure (fun(node: Node, style: Style): number)|false|nil its height, once `w` is set; default one row
---@field follow (fun(node: Node))? catches up with what the script has changed
---@field draw fun(node: Node, style: Style)
---@field command (fun(node: Node, command: MenuCommand, from_pad: boolean): boolean?)? true if it used it
---@field press (fun(node: Node, x: number, y: number, presses: integer))?
---@field drag (fun(node: Node, x: number, y: number))?
---@field release (fun(node: Node))? the button came up, wherever
---@field click (fun(node: Node, x: number))? the button came up over it
---@field [string] any

---@class Node
---@field class WidgetClass
---@field handle table
---@field parent Node|false
---@field children Node[]
---@field x number its box on the screen, as of the last refresh
---@field y number
---@field w number
---@field h number
---@field [string] any its properties, and what its class adds

---What every handle has. api.lua fills these in.
---@type table<string, function>
widget.methods = {}

local NO_CHILDREN = {}

---The key under which a handle holds its node.
local NODE = {}

widget.COMMON_PROPS = {
  name = { type = "string", doc = "What `find` knows it by." },
  visible = { type = "boolean", default = true, doc = "Whether it shows, and takes room." },
  enabled = { type = "boolean", default = true, doc = "Whether the player can use it." },
  width = { type = "number", min = 0, max = 1e6, doc = "In pixels; nil for what its container gives." },
  height = { type = "number", min = 0, max = 1e6, doc = "In pixels; nil for what it needs." },
}

---@type table<string, WidgetClass>
widget.classes = {}

---Completes a class. A property with no default may be nil; one named `on_...` is an action.
---@param name string
---@param props table<string, table>
---@return WidgetClass
function widget.class(name, props)
  local class = { name = name, props = {} }
  for _, group in ipairs { widget.COMMON_PROPS, props } do
    for key, declared in pairs(group) do
      ---@type table<string, any>
      local spec = { subject = name .. "." .. key, optional = declared.default == nil, type = "any" }
      for option, value in pairs(declared) do
        spec[option] = value
      end
      class.props[key] = spec
    end
  end
  widget.classes[name] = class
  return class
end

---@param node Node
---@return Node
local function root_of(node)
  while node.parent do
    node = node.parent --[[@as Node]]
  end
  return node
end

---@param node Node
---@return Node? menu the open menu that it is in
function widget.menu_of(node)
  local root = root_of(node)
  return root.is_open and root or nil
end

---Whether a node and all around it are "visible", or "enabled".
---@param node Node|false
---@param flag string
---@return boolean
function widget.is_within(node, flag)
  while node and node[flag] do
    node = node.parent
  end
  return not node
end

---A node and its descendants, parents first.
---@param node Node
---@param list Node[]?
---@return Node[]
function widget.flatten(node, list)
  list = list or {}
  list[#list + 1] = node
  for _, child in ipairs(node.children) do
    widget.flatten(child, list)
  end
  return list
end

---@param node Node
---@param key any
---@return Spec
local function spec_of(node, key)
  local props = node.class.props
  return props[key] or errors.raise("a %s has no property %s%s", node.class.name, errors.show(key),
    suggest.hint(key, props, widget.methods))
end

---Raises an error if an action names a method that the menu's owner lacks.
---@param menu Node?
---@param spec Spec
---@param action any
local function check_action(menu, spec, action)
  if type(action) == "string" and menu and menu.owner and menu.is_owner_alive() then
    owners.resolve(menu.owner, menu.id, action, spec.subject)
  end
end

---The same for all the actions of a node and its descendants.
---@param menu Node?
---@param top Node
function widget.check_actions(menu, top)
  for _, node in ipairs(menu and widget.flatten(top) or {}) do
    for key, spec in tables.sorted_pairs(node.class.props) do
      check_action(menu, spec, key:find("^on_") and node[key])
    end
  end
end

---@param node Node
---@param key any
---@param value any
local function write(node, key, value)
  local spec = spec_of(node, key)
  if spec.type == "string" and type(value) == "number" then
    value = tostring(value)
  elseif key:find("^on_") and value ~= nil and type(value) ~= "function" and type(value) ~= "string" then
    errors.raise("%s must be a function or a method's name, not %s", spec.subject, errors.show(value))
  end
  check_action(widget.menu_of(node), spec, key:find("^on_") and value)
  value = types.check(spec, value)
  if spec.convert then
    value = spec.convert(value)
  end
  if value ~= node[key] then
    node[key] = value
    root_of(node).is_measured = root_of(node).is_measured and key == "value"
  end
end

local Handle = {}

function Handle.__index(handle, key)
  local node = handle[NODE]
  if key == "theme" then
    -- The script may be about to change a field of it.
    node.is_measured = false
  end
  return widget.methods[key] or spec_of(node, key) and node[key]
end

function Handle.__newindex(handle, key, value)
  write(handle[NODE], key, value)
end

function Handle.__tostring(handle)
  local node = handle[NODE]
  return node.class.name .. ((node.name or node.text or "") ~= "" and " " .. errors.show(node.name or node.text) or "")
end

---@param handle any
---@param subject string
---@return Node
function widget.node_of(handle, subject)
  if getmetatable(handle) ~= Handle then
    errors.raise("%s: expected a widget, such as cs.ui.button makes, not %s", subject, errors.show(handle))
  end
  return handle[NODE]
end

---@param node Node
function widget.detach(node)
  local parent = node.parent
  if parent then
    local place = #parent.children
    while parent.children[place] ~= node do
      place = place - 1
    end
    table.remove(parent.children, place)
    root_of(parent).is_measured, node.parent = false, false
  end
end

---Moves a node from wherever it is into a container.
---@param parent Node
---@param node Node
---@param place integer? by default the last
function widget.adopt(parent, node, place)
  local outer = parent --[[@as Node|false]]
  while outer and outer ~= node do
    outer = outer.parent
  end
  if outer or node.class.name == "menu" then
    errors.raise("%s can't be put inside %s", node.handle, outer and "itself" or "a widget")
  end
  widget.check_actions(widget.menu_of(parent), node)
  widget.detach(node)
  table.insert(parent.children, math.min(place or math.huge, #parent.children + 1), node)
  root_of(parent).is_measured, node.parent = false, parent
end

---@param class WidgetClass
---@param definition any its properties and, in the list part, its children; or just its text
---@return Node
function widget.new(class, definition)
  local subject = "cs.ui." .. (class.name == "menu" and "open" or class.name)
  if type(definition) == "string" and class.props.text then
    definition = { text = definition }
  end
  types.check({ subject = subject .. ": definition", type = "table" }, definition)
  local node = { class = class, parent = false, x = 0, y = 0, w = 0, h = 0 }
  node.children = class.axis and {} or NO_CHILDREN
  node.handle = setmetatable({ [NODE] = node }, Handle)
  for key, spec in pairs(class.props) do
    node[key] = type(spec.default) == "table" and {} or spec.default
  end
  for key, value in tables.sorted_pairs(definition) do
    if type(key) ~= "number" or not class.axis then
      write(node, key, value)
    elseif value then
      widget.adopt(node, widget.node_of(value, subject))
    end
  end
  return node
end

---Calls one of a node's actions, if it has it.
---@param node Node
---@param key string
---@param ... any
---@return boolean was_called
function widget.notify(node, key, ...)
  local action, menu = node[key], root_of(node)
  if type(action) == "function" then
    action(...)
  elseif action and menu.owner and menu.is_owner_alive() then
    local method, receiver = owners.resolve(menu.owner, menu.id, action, node.class.props[key].subject)
    method(receiver, ...)
  end
  return action ~= nil
end

---Sets the value as the player does.
---@param node Node
---@param value any
function widget.change(node, value)
  if value ~= node.value then
    node.value = value
    widget.notify(node, "on_change", value, node.handle)
  end
end

return widget
