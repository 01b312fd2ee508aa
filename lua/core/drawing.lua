-- Draws a frame: the scripts' `draw` among the sprites, then their `draw_screen`.
local clear = require("table.clear")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local ffi = require("ffi")
local kinds = require("core.kinds")
local native = require("core.native")
local tuples = require("core.tuples")
local types = require("core.types")
local world = require("core.world")

local drawing = {}

---@class Drawer
---@field kind Kind
---@field component table
---@field id integer
---@field serial number
---@field layer number

---@type table<string, Drawer[]>
local drawers = { draw = {}, draw_screen = {} }

---Draws over the finished picture, in the whole window.
---@type fun()?
drawing.overlay = nil

---Likewise, and over that.
---@type fun()?
drawing.notice = nil

local LAYER = { subject = "component.draw_layer", type = "number" }

---Lists a new component, if it draws.
---@param kind Kind
---@param id integer
function drawing.enlist(kind, id)
  if kind.entries.draw or kind.entries.draw_screen then
    local drawer = { kind = kind, component = kind.instances[id], id = id, serial = native.block_serial(id), layer = 0 }
    for entry, list in pairs(drawers) do
      list[#list + 1] = kind.entries[entry] and drawer or nil
    end
  end
end

---Lists a script's components anew, after its entry functions have changed.
---@param kind Kind
function drawing.relist(kind)
  for entry, list in pairs(drawers) do
    local others = {}
    for _, drawer in ipairs(list) do
      others[#others + 1] = drawer.kind ~= kind and drawer or nil
    end
    drawers[entry] = others
  end
  for id in pairs(kind.instances) do
    drawing.enlist(kind, id)
  end
end

---@param a Drawer
---@param b Drawer
---@return boolean
local function is_under(a, b)
  if a.layer ~= b.layer then
    return a.layer < b.layer
  elseif a.serial ~= b.serial then
    return a.serial < b.serial
  end
  return kinds.runs_before(a.kind, b.kind)
end

---@param drawer Drawer
---@return boolean
local function is_attached(drawer)
  return drawer.kind.instances[drawer.id] == drawer.component
end

---@param drawer Drawer
---@return boolean
local function is_shown(drawer)
  return is_attached(drawer) and native.block_has_flag(drawer.id, world.FLAG.SHOWN)
end

---@type any, integer
local joiners, joiner_room = nil, 0

---@type Drawer[]
local unsorted = {}

---Many times faster than table.sort, which matters when layers change in every step.
---@param list Drawer[]
local function sort(list)
  local count = #list
  if count > joiner_room then
    joiners, joiner_room = ffi.new("Joiner[?]", 4 * count), 2 * count
  end
  for place = 1, count do
    local joiner, drawer = joiners[place - 1], list[place]
    joiner.key.layer, joiner.key.serial, joiner.sprite = drawer.layer, drawer.serial, place
    unsorted[place] = drawer
  end
  native.joiners_sort(joiners, count, joiners + count)
  for place = 1, count do
    local drawer, gap = unsorted[joiners[place - 1].sprite], place
    -- Only one block's scripts can still be out of order.
    while gap > 1 and is_under(drawer, list[gap - 1]) do
      list[gap], gap = list[gap - 1], gap - 1
    end
    list[gap] = drawer
  end
  clear(unsorted)
end

---Drops those that are gone, reads the layers, and sorts if that is needed.
---@param list Drawer[]
---@return integer count
local function refresh(list)
  local count, is_sorted = 0, true
  for index = 1, #list do
    local drawer = list[index]
    list[index] = nil
    if is_attached(drawer) then
      local layer = drawer.component.draw_layer or 0
      drawer.layer = tuples.is_finite(layer) and layer or types.check(LAYER, layer, drawer.id)
      is_sorted = is_sorted and (count == 0 or is_under(list[count], drawer))
      count = count + 1
      list[count] = drawer
    end
  end
  if not is_sorted then
    sort(list)
  end
  return count
end

---@param draw fun()?
local function draw_over(draw)
  if draw then
    native.scene_enter_screen()
    draw()
    native.pen_lift()
  end
end

---@param background any a C Color
---@param behind number how far the picture trails the last step, from 0 to 1
function drawing.draw_frame(background, behind)
  native.pen_lift()
  errors.check(native.screen_begin_frame(background))
  errors.check(native.scene_begin_world(behind))
  for index = 1, refresh(drawers.draw) do
    local drawer = drawers.draw[index]
    if is_shown(drawer) then
      errors.check(native.scene_enter_block(drawer.id, drawer.layer))
      dispatch.call(drawer.kind, "draw", drawer.id)
    end
  end
  errors.check(native.scene_end_world())
  for index = 1, refresh(drawers.draw_screen) do
    local drawer = drawers.draw_screen[index]
    if is_shown(drawer) then
      native.scene_enter_screen()
      dispatch.call(drawer.kind, "draw_screen", drawer.id)
    end
  end
  native.pen_lift()
  if drawing.overlay or drawing.notice then
    native.screen_begin_overlay()
    draw_over(drawing.overlay)
    draw_over(drawing.notice)
  end
  native.screen_end_frame()
end

---Keeps the lists short while no frames are drawn.
function drawing.skip_frame()
  refresh(drawers.draw)
  refresh(drawers.draw_screen)
end

return drawing
