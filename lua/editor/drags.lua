-- What dragging in the view does to blocks. Each function starts a drag at a point of the world.
local desk = require("editor.desk")
local geometry = require("editor.geometry")
local selection = require("editor.selection")
local session = require("editor.session")
local view = require("editor.view")

local drags = {}

---@class BlockDrag
---@field blocks Block[]
---@field properties string[] of their transforms
---@field values fun(index: integer, x: number, y: number): number, number? those, with the pointer at a point
---@field starts table<string, number>[] as they were

local ANGLE_STEP = math.pi / 12

---@return boolean
local function is_snapping()
  return session.snaps ~= desk.holds("ctrl")
end

---Without the grid, it is still no finer than the pointer can aim.
---@return number
function drags.get_step()
  return is_snapping() and session.grid or view.get_zoom() < 4 and 1 or 0.25
end

---@param properties string[]
---@return BlockDrag
local function new_drag(properties)
  local drag = { blocks = {}, properties = properties, starts = {} }
  for _, block in ipairs(selection.get_outermost()) do
    local start = {}
    for _, name in ipairs(properties) do
      start[name] = block.transform[name]
    end
    table.insert(drag.blocks, block)
    table.insert(drag.starts, start)
  end
  return drag
end

---The block that was grabbed lands on the grid of its parent's space, and the others keep their places by it.
---@param grabbed Block
---@param from_x number
---@param from_y number
---@return BlockDrag
function drags.move(grabbed, from_x, from_y)
  local drag, origin, space = new_drag { "x", "y" }, geometry.pose_of(grabbed), geometry.pose_of(grabbed.parent)
  local poses, spaces = {}, {}
  for index, block in ipairs(drag.blocks) do
    poses[index], spaces[index] = geometry.pose_of(block), geometry.pose_of(block.parent or block)
  end
  function drag.values(index, x, y)
    local dx, dy, step = x - from_x, y - from_y, drags.get_step()
    local keeps_x = desk.holds("shift") and math.abs(dx) < math.abs(dy)
    local keeps_y = desk.holds("shift") and not keeps_x
    x, y = geometry.unapply(space, origin.x + dx, origin.y + dy)
    x, y = geometry.apply(space, geometry.round(x, step), geometry.round(y, step))
    dx, dy = keeps_x and 0 or x - origin.x, keeps_y and 0 or y - origin.y
    x, y = geometry.unapply(spaces[index], poses[index].x + dx, poses[index].y + dy)
    return geometry.tidy(x), geometry.tidy(y)
  end
  return drag
end

---Each block turns about its own origin.
---@param grabbed Block
---@param from_x number
---@param from_y number
---@return BlockDrag
function drags.turn(grabbed, from_x, from_y)
  local drag, space = new_drag { "rotation" }, geometry.pose_of(grabbed.parent)
  local start, origin_x, origin_y = grabbed.transform.rotation, grabbed.transform:get_position()

  local function bearing(x, y)
    x, y = geometry.unapply(space, x, y)
    return math.atan2(y - origin_y, x - origin_x)
  end

  function drag.values(index, x, y)
    local angle = start + bearing(x, y) - bearing(from_x, from_y)
    angle = geometry.round(angle, is_snapping() and ANGLE_STEP or math.pi / 180)
    return geometry.tidy_angle(drag.starts[index].rotation + angle - start)
  end
  return drag
end

---Each block grows from its own origin. The grabbed one's size lands on the grid.
---@param grabbed Block
---@param handle Handle
---@return BlockDrag
function drags.scale(grabbed, handle)
  local drag, pose = new_drag { "scale_x", "scale_y" }, geometry.pose_of(grabbed)
  local box = assert(geometry.extent_of(grabbed))
  local width = math.abs((box.right - box.left) * grabbed.transform.scale_x)
  local height = math.abs((box.bottom - box.top) * grabbed.transform.scale_y)

  ---@return number? factor nil if the handle leaves that axis alone
  local function factor(side, now, start, size)
    local step = drags.get_step()
    if side ~= 0 and start ~= 0 and size > 0 then
      return math.max(geometry.round(size * now / start, step), step) / size
    end
  end

  function drag.values(index, x, y)
    x, y = geometry.unapply(pose, x, y)
    local across = factor(handle.side[1], x, handle.local_x, width)
    local down = factor(handle.side[2], y, handle.local_y, height)
    if desk.holds("shift") then
      across = math.max(across or down or 1, down or 0)
      down = across
    end
    local start = drag.starts[index]
    return geometry.tidy(start.scale_x * (across or 1)), geometry.tidy(start.scale_y * (down or 1))
  end
  return drag
end

---@param drag BlockDrag
---@param x number? nil puts the blocks back
---@param y number?
function drags.follow(drag, x, y)
  for index, block in ipairs(drag.blocks) do
    local values = x and y and { drag.values(index, x, y) }
    for place, name in ipairs(block.alive and drag.properties or {}) do
      block.transform[name] = values and values[place] or drag.starts[index][name]
    end
  end
end

return drags
