-- A text field for a value. What was typed is committed by Enter or by leaving, and dropped by
-- Escape. Dragging the caption of one that holds a number changes the number.
local controls = require("systems.ui.controls")
local desk = require("editor.desk")
local editing = require("systems.ui.editing")
local field = require("systems.ui.field")
local session = require("editor.session")
local widget = require("systems.ui.widget")
local widgets = require("editor.widgets")

local entry = widgets.derive_property("entry", field, {
  on_commit = {},
  ---Gets each key first, and returns true to keep it.
  on_key = {},
  ---Gets the number while it is dragged.
  on_drag = {},
  ---The change for each unit of a drag.
  step = { type = "number" },
})

local LENGTH_LIMIT = 100000
local DRAG_SLACK = 3

function entry.set_typing(node, has_keys)
  field.set_typing(node, has_keys)
  if has_keys then
    editing.follow(node)
    node.original, node.mark, node.caret, node.drags = node.value, 0, #node.value, false
  elseif node.value ~= node.original then
    session.is_stale = true
    session.try(widget.notify, node, "on_commit", node.value)
  end
end

function entry.key(node, key, shift, control)
  local window = session.systems.window
  if node.on_key and node.on_key(key) then
    return true
  elseif control and key == "v" then
    field.type(node, (window.get_clipboard():gsub("%s*\n%s*", " ")))
  elseif control and (key == "c" or key == "x") then
    local first, last = editing.selection(node)
    window.set_clipboard(node.value:sub(first + 1, last))
    if key == "x" then
      editing.insert(node, "")
    end
  else
    return field.key(node, key, shift, control)
  end
  return true
end

function entry.command(node, command)
  if node.on_commit and command == "back" then
    node.value = node.original
  elseif node.on_commit and command == "accept" then
    desk.drop_focus()
    return true
  end
  return field.command(node, command, false)
end

function entry.press(node, x, y, presses)
  local is_on_caption = x < controls.part_of(node, widget.menu_of(node).style)
  local number = is_on_caption and node.step and tonumber(node.value)
  node.scrub = number and { x = x, number = number } or nil
  field.press(node, x, y, presses)
end

function entry.drag(node, x, y)
  local scrub = node.scrub
  if not scrub then
    return field.drag(node, x, y)
  end
  scrub.has_moved = scrub.has_moved or math.abs(x - scrub.x) >= DRAG_SLACK
  local text = ("%.10g"):format(scrub.number + math.floor(x - scrub.x) * node.step)
  -- Past a property's range, the number stays at the last that was accepted.
  if scrub.has_moved and pcall(widget.notify, node, "on_drag", tonumber(text)) then
    node.value = text
  end
end

function entry.release(node)
  if node.scrub and node.scrub.has_moved then
    desk.drop_focus()
  end
  node.scrub = nil
end

---@param definition table
---@return any handle
return function(definition)
  definition.max_length = LENGTH_LIMIT
  return widgets.entry(definition)
end
