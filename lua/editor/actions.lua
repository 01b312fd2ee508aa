-- Changes to blocks: edits while a level is edited, and otherwise what a script would do.
local arranging = require("editor.level.arranging")
local desk = require("editor.desk")
local drags = require("editor.drags")
local edits = require("editor.level.edits")
local geometry = require("editor.geometry")
local kinds = require("core.kinds")
local preview = require("editor.level.preview")
local props = require("core.props")
local selection = require("editor.selection")
local session = require("editor.session")
local view = require("editor.view")
local world = require("core.world")

local actions = {}

---@return Block top of what can be picked and changed
function actions.get_top()
  return session.is_editing() and preview.top or world.blocks[world.ROOT]
end

---Changes the block itself, and no level.
---@param block Block
---@param kind_name string
---@param spec Spec
---@param value any nil for the default, unless the property may be nil
function actions.show_property(block, kind_name, spec, value)
  local kind = kinds.by_name[kind_name]
  if value == nil and not spec.optional then
    value = props.copy_default(spec.default)
  end
  if spec.setter then
    kind.system[spec.setter](block, value)
  else
    kind.get(block[0])[spec.name] = value
  end
end

---@param block Block
---@param kind_name string
---@param spec Spec
---@param value any
function actions.set_property(block, kind_name, spec, value)
  (session.is_editing() and edits.set_property or actions.show_property)(block, kind_name, spec, value)
end

---@param block Block
---@param setting string
---@param value any
function actions.set_setting(block, setting, value)
  if session.is_editing() then
    edits.set_setting(block, setting, value)
  else
    block[setting] = value
  end
end

---@param block Block
---@param kind_name string
---@param is_present boolean
function actions.set_component(block, kind_name, is_present)
  if session.is_editing() then
    edits.set_component(block, kind_name, is_present)
  else
    block[is_present and "add" or "remove"](block, kind_name)
  end
end

---@param blocks Block[] whose transforms have been written to
---@param properties string[]
function actions.keep_transforms(blocks, properties)
  if session.is_editing() then
    edits.keep_transforms(blocks, properties)
  end
end

---@param dx number in steps of the grid
---@param dy number
function actions.nudge(dx, dy)
  local blocks, step = selection.get_outermost(), drags.get_step()
  for _, block in ipairs(blocks) do
    local x, y = block.transform:get_position()
    block.transform:set_position(geometry.tidy(x + dx * step), geometry.tidy(y + dy * step))
  end
  actions.keep_transforms(blocks, { "x", "y" })
end

---Where a new block goes: under the pointer if that is in the view, or else in the view's middle.
---@param parent Block
---@return number x in its space
---@return number y
function actions.find_spot(parent)
  local x, y = desk.get_mouse()
  local left, top, width, height = view.get_rect()
  if x < left or x >= left + width or y < top or y >= top + height then
    x, y = left + width / 2, top + height / 2
  end
  local step = session.snaps and session.grid or 1
  x, y = geometry.unapply(geometry.pose_of(parent), view.to_world(x, y))
  return geometry.tidy(geometry.round(x, step)), geometry.tidy(geometry.round(y, step))
end

---@param parent Block
---@param prefab string?
---@param x number
---@param y number
function actions.add(parent, prefab, x, y)
  if session.is_editing() then
    arranging.add(parent, prefab, x, y)
  else
    selection.set { parent:spawn(prefab or {}, { transform = { x = x, y = y } }) }
  end
end

function actions.delete()
  local blocks = selection.get_outermost()
  if session.is_editing() then
    return arranging.delete(blocks)
  end
  for _, block in ipairs(blocks) do
    block:destroy()
  end
end

return actions
