-- The outlines of the selected blocks, and the handles by which the last is turned and scaled.
local desk = require("editor.desk")
local geometry = require("editor.geometry")
local paint = require("systems.ui.paint")
local selection = require("editor.selection")
local session = require("editor.session")
local view = require("editor.view")

local handles = {}

---In the window's units.
local SIZE, REACH, STALK, BARE_SIZE = 7, 7, 24, 8

---No more of the selected blocks are outlined.
local OUTLINE_LIMIT = 2000

---Where on a box each handle for scaling is, from -1 to 1.
local SIDES = { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 }, { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }

---@class Handle
---@field x number in the window
---@field y number
---@field side number[]? without one, it turns the block
---@field local_x number? in the block's space
---@field local_y number?

---@param block Block
---@return Handle[] handles the corners first, and the one for turning last
---@return boolean has_shape
local function handles_of(block)
  local map, pose, box = view.get_map(), geometry.pose_of(block), geometry.extent_of(block)
  local list, origin_x, origin_y = {}, geometry.apply(map, pose.x, pose.y)
  for index, side in ipairs(SIDES) do
    local handle = { side = side, x = origin_x + side[1] * BARE_SIZE, y = origin_y + side[2] * BARE_SIZE }
    if box then
      handle.local_x = (box.left + box.right + side[1] * (box.right - box.left)) / 2
      handle.local_y = (box.top + box.bottom + side[2] * (box.bottom - box.top)) / 2
      handle.x, handle.y = geometry.apply(map, geometry.apply(pose, handle.local_x, handle.local_y))
    end
    list[index] = handle
  end
  local up = math.atan2(list[5].y - list[7].y, list[5].x - list[7].x)
  up = box and up or geometry.turn_of(block) - math.pi / 2
  local foot_x, foot_y = box and list[5].x or origin_x, box and list[5].y or origin_y
  list[#list + 1] = { x = foot_x + math.cos(up) * STALK, y = foot_y + math.sin(up) * STALK }
  return list, box ~= nil
end

---@return Handle[] usable those of the last selected block
local function find_usable()
  local entry, usable = selection.get_last(), {}
  if not entry or not entry.block.parent or not session.is_held() then
    return usable
  end
  local list, has_shape = handles_of(entry.block)
  local width = math.sqrt((list[6].x - list[8].x) ^ 2 + (list[6].y - list[8].y) ^ 2)
  local height = math.sqrt((list[5].x - list[7].x) ^ 2 + (list[5].y - list[7].y) ^ 2)
  for _, handle in ipairs(list) do
    -- On a thin block they would leave nothing to drag it by.
    local side = handle.side
    local has_room = side and (side[1] == 0 or width > 3 * REACH) and (side[2] == 0 or height > 3 * REACH)
    usable[#usable + 1] = (not side or has_shape and has_room) and handle or nil
  end
  return usable
end

---@param x number in the window
---@param y number
---@return Handle?
function handles.find(x, y)
  for _, handle in ipairs(find_usable()) do
    if math.max(math.abs(handle.x - x), math.abs(handle.y - y)) <= REACH then
      return handle
    end
  end
end

function handles.draw()
  local draw, colors, entries = session.systems.draw, desk.colors, selection.entries
  draw.set_line_width(1.5)
  draw.set_color(colors.warm)
  for index = math.max(#entries - OUTLINE_LIMIT, 1), #entries do
    local list, points = handles_of(entries[index].block), {}
    for corner = 1, 4 do
      points[2 * corner - 1], points[2 * corner] = list[corner].x, list[corner].y
    end
    -- A block may be so far off that its place is no number.
    if not pcall(draw.polygon, "line", points) then
      return
    elseif index == #entries and session.is_held() and entries[index].block.parent then
      draw.line(list[5].x, list[5].y, list[#list].x, list[#list].y)
    end
  end
  for _, handle in ipairs(find_usable()) do
    local size = handle.side and SIZE or SIZE + 2
    local radius = handle.side and 1 or size
    paint.box(colors.line, handle.x - size / 2 - 1, handle.y - size / 2 - 1, size + 2, size + 2, radius)
    paint.box(colors.warm, handle.x - size / 2, handle.y - size / 2, size, size, radius)
  end
end

return handles
