-- The mouse in menus: hovering, pressing, dragging and the wheel.
local focus = require("systems.ui.focus")
local input = require("core.input")
local menus = require("systems.ui.menus")
local scroll = require("systems.ui.scroll")
local widget = require("systems.ui.widget")

local pointer = {}

local WHEEL_LINES = 3

---cs.mouse, whose position follows the events.
---@type table
local mouse

---@type Node?, Node?
local hovered, held

---Whether `held` is held by its scroll bar.
local holds_bar = false

---The buttons whose press was consumed, and so whose release is.
---@type table<integer, boolean?>
local consumed = {}

---@param node Node
---@param style Style
---@param x number
---@param y number
---@return Node? innermost
local function node_at(node, style, x, y)
  if not (node.visible and x >= node.x and x < node.x + node.w and y >= node.y and y < node.y + node.h) then
    return nil
  end
  for _, child in ipairs(node.children) do
    local found = not scroll.is_on_bar(node, style, x) and node_at(child, style, x, y)
    if found then
      return found
    end
  end
  return node
end

---Also moves the hover there.
---@param x number
---@param y number
---@return Node? menu the one under the point, or a modal one that covers it
---@return Node? node
local function point_at(x, y)
  menus.settle()
  local menu, node
  for index = #menus.stack, 1, -1 do
    local candidate = menus.stack[index]
    if not menu and menus.takes_input(candidate) then
      node = node_at(candidate, candidate.style, x, y)
      menu = (node or candidate.modal) and candidate or nil
    end
  end
  if hovered then
    hovered.is_hovered = false
  end
  hovered = node and focus.is_usable(node) and (not held or held == node) and node or nil
  if hovered then
    hovered.is_hovered = true
  end
  return menu, node
end

local function let_go()
  if held then
    held.is_held, held = false, nil
  end
end

---@return Node? menu that of the held widget, unless that has since been put out of reach
local function menu_of_held()
  local menu = held and widget.menu_of(held)
  if not (held and menu and menus.takes_input(menu) and (holds_bar or focus.is_usable(held))) then
    let_go()
    return nil
  end
  return menu
end

---@param menu Node
---@param node Node
---@param x number
---@param y number
---@param presses integer
local function grab(menu, node, x, y, presses)
  holds_bar = scroll.is_on_bar(node, menu.style, x)
  if holds_bar then
    held = node
    scroll.grab(node, menu.style, y)
  elseif focus.is_usable(node) then
    held, node.is_held = node, true
    if node.class.press then
      node.class.press(node, x, y, presses)
    end
    -- A menu that is not modal leaves the keys to the game, unless there is text to type.
    if widget.menu_of(node) == menu and (menu.modal or node.class.set_typing) then
      menus.refresh(menu)
      menus.move_focus(menu, focus.is_usable(node) and node or menu.focused)
    end
  end
end

---@param x number
---@param y number
---@param button integer
---@param presses integer
---@return boolean consumed
local function press(x, y, button, _, presses)
  local menu, node = point_at(x, y)
  if button == 1 then
    let_go()
    for _, other in ipairs(menus.stack) do
      other.focused = (other.modal or other.focused == node) and other.focused or nil
    end
    if menu and node then
      grab(menu, node, x, y, presses)
    end
  end
  consumed[button] = menu ~= nil
  return menu ~= nil
end

---@param x number
---@param y number
---@param button integer
---@return boolean? consumed
local function release(x, y, button)
  local _, node = point_at(x, y)
  if button == 1 then
    local is_click = menu_of_held() and node == held and not holds_bar
    let_go()
    if is_click and node and node.class.click then
      node.class.click(node, x)
    end
  end
  return consumed[button]
end

---@param x number
---@param y number
---@return boolean consumed
local function move(x, y)
  point_at(x, y)
  local menu = menu_of_held()
  if menu and held and holds_bar then
    scroll.drag(held, menu.style, y)
  elseif held and held.class.drag then
    held.class.drag(held, x, y)
  end
  return menu ~= nil
end

---@param turns number
---@return boolean consumed
local function turn_wheel(_, turns)
  local menu, node = point_at(mouse.get_position())
  while node and scroll.reach(node) == 0 do
    node = node.parent or nil
  end
  if menu and node then
    scroll.set(node, node.scroll - turns * WHEEL_LINES * menu.style.line_height)
    point_at(mouse.get_position())
  end
  return menu ~= nil
end

---@param has_focus boolean
local function leave(has_focus)
  if not has_focus then
    point_at(-math.huge, -math.huge)
  end
end

---@param mouse_system table
function pointer.start(mouse_system)
  mouse = mouse_system
  input.listen("mousepressed", press)
  input.listen("mousereleased", release)
  input.listen("mousemoved", move)
  input.listen("wheelmoved", turn_wheel)
  input.listen("mousefocus", leave)
  -- A finger works a menu as the mouse, and must not also reach the game as a touch.
  input.listen("touchpressed", function(_, x, y)
    return point_at(x, y) ~= nil
  end)
end

return pointer
