-- The mouse in the view: picking, dragging blocks and their handles, selecting by a box, and panning.
local actions = require("editor.actions")
local desk = require("editor.desk")
local drags = require("editor.drags")
local geometry = require("editor.geometry")
local handles = require("editor.handles")
local native = require("core.native")
local paint = require("systems.ui.paint")
local preview = require("editor.level.preview")
local selection = require("editor.selection")
local session = require("editor.session")
local view = require("editor.view")
local world = require("core.world")

local mouse = {}

---In the window's units: how near a marker a click counts, and how far a press moves to become a drag.
local REACH, SLACK = 8, 4

local ZOOM_STEP = 1.2

---@class Grip
---@field x number where it began, in the window
---@field y number
---@field button integer
---@field has_moved boolean?
---@field drag BlockDrag? with the left button and without this, it is a box
---@field clicked Block? what to select if it never moves

---@type Grip?
local grip

---@return boolean
function mouse.is_busy()
  return grip ~= nil
end

---@param block Block?
---@return Block? selected the block, or the nearest one around it that is selected and is not the top
local function selected_around(block)
  while block and block ~= actions.get_top() and not selection.has(block) do
    block = block.parent
  end
  return block ~= actions.get_top() and block or nil
end

---@param x number in the world
---@param y number
---@param presses integer a double click reaches into a prefab
---@return Block?
local function pick(x, y, presses)
  local block = world.blocks[native.extent_pick(actions.get_top()[0], x, y, REACH / view.get_zoom())]
  if block and session.is_editing() and presses < 2 and not selection.has(block) then
    block = preview.whole_of(session.level, block)
  end
  return block
end

---@param x number in the window
---@param y number
---@param button integer
---@param presses integer
function mouse.press(x, y, button, presses)
  mouse.cancel()
  local world_x, world_y = view.to_world(x, y)
  local handle, block = not session.picker and handles.find(x, y), pick(world_x, world_y, presses)
  grip = session.is_held() and { x = x, y = y, button = button } or nil
  if button ~= 1 then
    return
  elseif grip and handle then
    local grabbed = selection.get_last().block
    grip.drag = handle.side and drags.scale(grabbed, handle) or drags.turn(grabbed, world_x, world_y)
  elseif block and (not grip or session.picker or desk.holds("shift")) then
    grip = nil
    selection.click(block, desk.holds("shift"))
  elseif grip and block then
    if not selected_around(block) then
      selection.set { block }
    end
    grip.clicked, grip.drag = block, drags.move(selected_around(block) or block, world_x, world_y)
  end
end

---@param x number
---@param y number
function mouse.move(x, y)
  if grip and grip.button ~= 1 then
    view.change(1, x, y, x - grip.x, y - grip.y)
    grip.x, grip.y = x, y
  elseif grip then
    grip.has_moved = grip.has_moved or math.max(math.abs(x - grip.x), math.abs(y - grip.y)) >= SLACK
    if grip.has_moved and grip.drag then
      drags.follow(grip.drag, view.to_world(x, y))
    end
  end
end

---Selects the blocks whose origins are in a box, but not those inside them.
---@param from Grip
---@param x number
---@param y number
local function select_box(from, x, y)
  local map, found = view.get_map(), {}

  local function search(parent)
    for _, block in ipairs(world.fill_children(parent[0], {})) do
      local block_x, block_y = geometry.apply(map, block.transform:get_world_position())
      if block.visible and (block_x - from.x) * (block_x - x) <= 0 and (block_y - from.y) * (block_y - y) <= 0 then
        found[#found + 1] = block
      elseif block.visible and not (session.is_editing() and (preview.nodes[block] or { prefab = true }).prefab) then
        search(block)
      end
    end
  end

  if from.has_moved then
    search(actions.get_top())
  end
  selection.set(found, desk.holds("shift"))
end

---@param x number
---@param y number
---@param button integer
function mouse.release(x, y, button)
  local ended = grip
  if not ended or ended.button ~= button then
    return
  end
  mouse.move(x, y)
  grip = nil
  if ended.drag and ended.has_moved then
    actions.keep_transforms(ended.drag.blocks, ended.drag.properties)
  elseif ended.clicked then
    selection.set { ended.clicked }
  elseif button == 1 and not ended.drag and not session.picker then
    select_box(ended, x, y)
  end
end

---Puts back what is being dragged.
function mouse.cancel()
  if grip and grip.drag and grip.has_moved then
    drags.follow(grip.drag)
  end
  grip = nil
end

---@param turns number
function mouse.turn_wheel(turns)
  view.change(ZOOM_STEP ^ turns, desk.mouse_x, desk.mouse_y, 0, 0)
end

function mouse.draw()
  if grip and grip.has_moved and not grip.drag then
    local x, y = desk.get_mouse()
    paint.box(desk.colors.accent:with_alpha(0.2), math.min(x, grip.x), math.min(y, grip.y), math.abs(x - grip.x),
      math.abs(y - grip.y), 0)
  end
end

return mouse
