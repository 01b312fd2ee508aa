-- The text field: one line, with a caret and a selection.
local controls = require("systems.ui.controls")
local editing = require("systems.ui.editing")
local errors = require("core.errors")
local letters = require("systems.ui.letters")
local native = require("core.native")
local paint = require("systems.ui.paint")
local state = require("core.state")
local widget = require("systems.ui.widget")

local BLINK_SECONDS = 1

---@param class string?
---@return string?
local function check_allowed(class)
  -- Lua finds a mistake in a pattern only once a match gets that far.
  for byte = 32, class and 255 or 0 do
    if not pcall(string.find, string.char(byte), class) then
      errors.raise('field.allowed must be a Lua pattern for one character, such as "%%d", not %s', errors.show(class))
    end
  end
  return class
end

---@api Field # One line of text to type in.
local field = widget.class("field", {
  text = controls.TEXT,
  value = { type = "string", default = "", doc = "What has been typed." },
  placeholder = { type = "string", default = "", doc = "Shows while it is empty." },
  max_length = { type = "integer", default = 256, min = 0, max = 100000, doc = "In characters." },
  allowed = { type = "string", convert = check_allowed, doc = "A pattern that each character must match." },
  on_change = controls.ON_CHANGE,
  on_submit = { doc = "Called with the value, for Enter." },
})
field.takes_focus, field.takes_sideways, field.follow = true, true, editing.follow

---@param node Node
---@param style Style
---@return number x of the part that shows text
---@return number width
local function window_of(node, style)
  local x, width = controls.part_of(node, style)
  local inset = node.text == "" and 0 or style.padding / 2
  return x + inset, math.max(width - inset, 0)
end

---@param node Node
---@param x number
---@return integer
local function place_under(node, x)
  local style = widget.menu_of(node).style
  return editing.place_at(node.value, style.font, x - window_of(node, style) + (node.shift or 0))
end

---Called when keys start or stop going to the field.
---@param node Node
---@param has_keys boolean
function field.set_typing(node, has_keys)
  node.is_typing, node.composition, node.touched_at = has_keys, nil, state.step_count
  if has_keys then
    node.had_text_input = native.keyboard_has_text_input()
    native.keyboard_set_text_input(true, node.x, node.y, node.w, node.h)
  elseif not node.had_text_input then
    native.keyboard_set_text_input(false, 0, 0, 0, 0)
  end
end

---@param node Node
---@param text string
function field.type(node, text)
  node.composition, node.touched_at = nil, state.step_count
  if text ~= "" then
    editing.insert(node, text)
  end
end

local DIRECTIONS = { left = -1, right = 1, backspace = -1, delete = 1 }

---@param node Node
---@param key string
---@param shift boolean
---@param control boolean
---@return boolean was_used
function field.key(node, key, shift, control)
  local direction, text = DIRECTIONS[key], node.value
  local reached = direction and (control and editing.next_word or editing.next_character)(text, node.caret, direction)
  node.touched_at = state.step_count
  if key == "backspace" or key == "delete" then
    editing.delete(node, reached)
  elseif direction and node.mark ~= node.caret and not shift and not control then
    editing.move(node, (select(direction < 0 and 1 or 2, editing.selection(node))))
  elseif direction or key == "home" or key == "end" then
    editing.move(node, reached or key == "home" and 0 or #text, shift)
  elseif key == "a" and control then
    node.mark, node.caret = 0, #text
  else
    return false
  end
  return true
end

function field.command(node, command, from_pad)
  if command == "accept" and from_pad then
    letters.open(node)
  elseif command == "accept" then
    widget.notify(node, "on_submit", node.value, node.handle)
  end
  return command == "accept"
end

function field.press(node, x, _, presses)
  node.touched_at, node.drags = state.step_count, presses < 2
  if node.drags then
    editing.move(node, place_under(node, x))
  else
    node.mark, node.caret = 0, #node.value
  end
end

function field.drag(node, x)
  if node.drags then
    editing.move(node, place_under(node, x), true)
  end
end

function field.draw(node, style)
  local font, text, composition = style.font, node.value, node.composition or ""
  local left, width = window_of(node, style)
  local middle, height = controls.draw_base(node, style, (controls.part_of(node, style))), style.line_height
  local well_left = left - style.padding / 2
  paint.box(style.well, well_left, node.y + 3, node.x + node.w - 3 - well_left, node.h - 6, style.radius - 2)

  local before_caret = text:sub(1, node.caret) .. composition
  local shown, caret_x = before_caret .. text:sub(node.caret + 1), font:get_width(before_caret)
  -- The text slides no further than it takes to show the caret.
  local shift = math.min(math.max(node.shift or 0, caret_x + 1 - width), caret_x, font:get_width(shown) + 1 - width)
  node.shift = node.is_typing and math.max(math.ceil(shift), 0) or 0
  local start, top = left - node.shift, math.floor(middle - height / 2)
  paint.clip(left - 1, node.y, width + 1, node.h)
  if node.is_typing and (node.mark ~= node.caret or composition ~= "") then
    local mark_x = font:get_width(text:sub(1, composition == "" and node.mark or node.caret))
    paint.box(style.hover, start + math.min(mark_x, caret_x), top, math.abs(caret_x - mark_x), height, 0)
  end
  paint.text(style, shown == "" and style.muted or style.text, shown == "" and node.placeholder or shown, start, middle)
  if node.is_typing and (state.step_count - node.touched_at) / state.conf.rate % BLINK_SECONDS < BLINK_SECONDS / 2 then
    paint.box(style.accent, math.floor(start + caret_x) - 1, top, 2, height, 0)
  end
  paint.unclip()
end

return field
