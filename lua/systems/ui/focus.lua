-- Which widget of a menu the keys go to, and where they take the focus next.
local scroll = require("systems.ui.scroll")
local widget = require("systems.ui.widget")

local focus = {}

local AXES = { up = "y", down = "y", left = "x", right = "x" }
local STEPS = { up = -1, down = 1, left = -1, right = 1, previous = -1, next = 1 }

---@param node Node
---@return boolean
function focus.is_usable(node)
  return node.class.takes_focus and not node.is_passive and widget.is_within(node, "visible")
    and widget.is_within(node, "enabled") or false
end

---@param node Node
---@return Node? first the first usable widget of a subtree
function focus.first_in(node)
  for _, inner in ipairs(widget.flatten(node)) do
    if focus.is_usable(inner) then
      return inner
    end
  end
end

---Scrolls the containers around a node to show it.
---@param node Node
local function reveal(node)
  local target, top, height = node, 0, node.h
  while node.parent do
    local outer = node.parent --[[@as Node]]
    top = top + node.top
    if scroll.reach(outer) > 0 then
      -- The labels before the first widget could not be reached otherwise.
      local from = top + height <= outer.h - outer.margin and focus.first_in(outer) == target and 0
      scroll.show(outer, from or top - outer.margin, top + height + outer.margin)
      top = top - outer.scroll
    end
    node = outer
  end
end

---@param menu Node measured
---@param node Node?
function focus.set(menu, node)
  menu.focused = node
  if node then
    reveal(node)
  end
end

---The next usable widget in the order of the definition, round and round.
---@param menu Node
---@param from Node?
---@param step integer
---@return Node?
local function in_order(menu, from, step)
  local nodes, start = widget.flatten(menu), 1
  for index, node in ipairs(nodes) do
    start = node == from and index or start
  end
  for count = 1, #nodes do
    local node = nodes[(start - 1 + count * step) % #nodes + 1]
    if focus.is_usable(node) then
      return node
    end
  end
end

---Moves the focus off a widget that can no longer have it. A modal menu always has one, if it can.
---@param menu Node measured
function focus.repair(menu)
  local node = menu.focused
  if not (node and widget.menu_of(node) == menu and focus.is_usable(node)) then
    focus.set(menu, menu.modal and in_order(menu, node, 1) or nil)
  end
end

---The widget of a subtree at which the focus arrives: the first that it meets along its way, and
---the nearest across it.
---@param node Node
---@param from Node
---@param axis string
---@param step integer
---@return Node?
local function enter(node, from, axis, step)
  if not node.class.axis or not node.visible then
    return focus.is_usable(node) and node or nil
  end
  local best, best_distance, count = nil, math.huge, #node.children
  for index = step > 0 and 1 or count, step > 0 and count or 1, step do
    local found = enter(node.children[index], from, axis, step)
    if found and node.class.axis == axis then
      return found
    elseif found then
      local distance = axis == "x" and math.abs(found.y + found.h / 2 - from.y - from.h / 2)
        or math.abs(found.x - from.x + (found.w >= from.w and (found.w - from.w) / 2 or 0))
      if distance < best_distance then
        best, best_distance = found, distance
      end
    end
  end
  return best
end

---The widget beside or below another. Past the edge, it is the one at the other edge.
---@param from Node
---@param axis string
---@param step integer
---@return Node?
local function beside(from, axis, step)
  local node, outermost = from, nil
  while node.parent do
    local outer, is_past = node.parent --[[@as Node]], false
    local count = outer.class.axis == axis and #outer.children or 0
    for index = step > 0 and 1 or count, step > 0 and count or 1, step do
      local found = is_past and enter(outer.children[index], from, axis, step)
      if found then
        return found
      end
      is_past = is_past or outer.children[index] == node
    end
    node, outermost = outer, count > 0 and outer or outermost
  end
  return outermost and enter(outermost, from, axis, step)
end

---@param menu Node measured
---@param command MenuCommand
---@return Node? target where a command takes the focus
function focus.target(menu, command)
  local from, axis, step = menu.focused, AXES[command], STEPS[command]
  if not step then
    return nil
  elseif not from or not axis or (axis == "y" and from.class.takes_sideways and from.parent.class.axis == "x") then
    -- In a row, a slider keeps left and right, so up and down must lead to its neighbours.
    return in_order(menu, from, step)
  end
  return beside(from, axis, step)
end

return focus
