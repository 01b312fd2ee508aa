-- The mouse in menus: hovering, pressing, dragging and the wheel.
local focus = require("systems.ui.focus")
local input = require("core.input")
local menus = require("systems.ui.menus")
local scroll = require("systems.ui.scroll")
local widget = require("systems.ui.widget")

local pointer = {}

local WHEEL_LINES = 3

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
---@param desk Desk
---@param x number
---@param y number
---@return Node? menu the one under the point, or a modal one that covers it
---@return Node? node
local function point_at(desk, x, y)
  menus.settle(desk)
  local menu, node
  for index = #desk.stack, 1, -1 do
    local candidate = desk.stack[index]
    if not menu and menus.takes_input(candidate) then
      node = node_at(candidate, candidate.style, x, y)
      menu = (node or candidate.modal) and candidate or nil
    end
  end
  if desk.hovered then
    desk.hovered.is_hovered = false
  end
  desk.hovered = node and focus.is_usable(node) and (desk.held or node) == node and node or nil
  if desk.hovered then
    desk.hovered.is_hovered = true
  end
  return menu, node
end

---@param desk Desk
local function let_go(desk)
  local held = desk.held
  if held then
    held.is_held, desk.held = false, nil
    if held.class.release then
      held.class.release(held)
    end
  end
end

---@param desk Desk
---@return Node? menu that of the held widget, unless that has since been put out of reach
local function menu_of_held(desk)
  local held = desk.held
  local menu = held and widget.menu_of(held)
  if not (held and menu and menus.takes_input(menu) and (desk.holds_bar or focus.is_usable(held))) then
    let_go(desk)
    return nil
  end
  return menu
end

---@param desk Desk
---@param menu Node
---@param node Node
---@param x number
---@param y number
---@param presses integer
local function grab(desk, menu, node, x, y, presses)
  desk.holds_bar = scroll.is_on_bar(node, menu.style, x)
  if desk.holds_bar then
    desk.held = node
    scroll.grab(node, menu.style, y)
  elseif focus.is_usable(node) then
    desk.held, node.is_held = node, true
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

---@param desk Desk
---@param x number
---@param y number
---@param button integer
---@param presses integer
---@return boolean consumed
local function press(desk, x, y, button, _, presses)
  local menu, node = point_at(desk, x, y)
  if button == 1 then
    let_go(desk)
    for _, other in ipairs(desk.stack) do
      other.focused = (other.modal or other.focused == node) and other.focused or nil
    end
    if menu and node then
      grab(desk, menu, node, x, y, presses)
    end
  end
  desk.consumed[button] = menu ~= nil
  return menu ~= nil
end

---@param desk Desk
---@param x number
---@param y number
---@param button integer
---@return boolean? consumed
local function release(desk, x, y, button)
  local _, node = point_at(desk, x, y)
  if button == 1 then
    local is_click = menu_of_held(desk) and node == desk.held and not desk.holds_bar
    let_go(desk)
    if is_click and node and node.class.click then
      node.class.click(node, x)
    end
  end
  return desk.consumed[button]
end

---@param desk Desk
---@param x number
---@param y number
---@return boolean consumed
local function move(desk, x, y)
  point_at(desk, x, y)
  local menu = menu_of_held(desk)
  local held = desk.held
  if menu and held and desk.holds_bar then
    scroll.drag(held, menu.style, y)
  elseif held and held.class.drag then
    held.class.drag(held, x, y)
  end
  return menu ~= nil
end

---@param desk Desk
---@param turns number
---@return boolean consumed
local function turn_wheel(desk, _, turns)
  local menu, node = point_at(desk, desk.get_mouse())
  while node and scroll.reach(node) == 0 do
    node = node.parent or nil
  end
  if menu and node then
    scroll.set(node, node.scroll - turns * WHEEL_LINES * menu.style.line_height)
    point_at(desk, desk.get_mouse())
  end
  return menu ~= nil
end

---@param desk Desk
---@param has_focus boolean
local function leave(desk, has_focus)
  if not has_focus then
    point_at(desk, -math.huge, -math.huge)
  end
end

---A handler for each of the mouse's events. It takes a desk and the event's arguments.
---@type table<string, function>
pointer.handlers = {
  mousepressed = press, mousereleased = release, mousemoved = move, wheelmoved = turn_wheel, mousefocus = leave,
}

---Gives the game's menus the mouse.
---@param mouse table cs.mouse, whose position follows the events
function pointer.start(mouse)
  menus.desk.get_mouse = mouse.get_position
  for name, handler in pairs(pointer.handlers) do
    input.listen(name, function(...)
      return handler(menus.desk, ...)
    end)
  end
  -- A finger works a menu as the mouse, and must not also reach the game as a touch.
  input.listen("touchpressed", function(_, x, y)
    return point_at(menus.desk, x, y) ~= nil
  end)
end

return pointer
