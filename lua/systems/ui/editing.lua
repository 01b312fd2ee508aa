-- Editing a text field's value. Places are counts of bytes, always between two UTF-8 characters.
-- The selection lies between the field's `caret` and its `mark`.
local widget = require("systems.ui.widget")

local editing = {}

local CHARACTER = "[^\128-\191][\128-\191]*"
local WORD_BYTE = "^[%w_\128-\255]"

---@param text string
---@param place integer
---@return boolean
local function is_inside_character(text, place)
  return place > 0 and bit.band(text:byte(place + 1) or 0, 0xc0) == 0x80
end

---The place one character on, within the text.
---@param text string
---@param place integer
---@param direction integer 1 or -1
---@return integer
function editing.next_character(text, place, direction)
  repeat
    place = math.min(math.max(place + direction, 0), #text)
  until not is_inside_character(text, place)
  return place
end

---The far edge of the next word.
---@param text string
---@param place integer
---@param direction integer
---@return integer
function editing.next_word(text, place, direction)
  local ahead, stop = direction > 0 and 1 or 0, direction > 0 and #text or 0
  while place ~= stop and not text:find(WORD_BYTE, place + ahead) do
    place = place + direction
  end
  while place ~= stop and text:find(WORD_BYTE, place + ahead) do
    place = place + direction
  end
  return place
end

---The place nearest to a distance from the start of the text.
---@param text string
---@param font any
---@param distance number
---@return integer
function editing.place_at(text, font, distance)
  local low, high = 0, #text
  while editing.next_character(text, low, 1) < high do
    local middle = editing.next_character(text, math.floor((low + high) / 2) - 1, 1)
    middle = (middle <= low or middle >= high) and editing.next_character(text, low, 1) or middle
    if font:get_width(text:sub(1, middle)) < distance then
      low = middle
    else
      high = middle
    end
  end
  return font:get_width(text:sub(1, low)) + font:get_width(text:sub(1, high)) > 2 * distance and low or high
end

---Puts the caret at the end of a value that the script has written.
---@param node Node
function editing.follow(node)
  if node.edited ~= node.value then
    node.edited, node.caret, node.mark = node.value, #node.value, #node.value
  end
end

---@param node Node
---@return integer first
---@return integer last
function editing.selection(node)
  return math.min(node.caret, node.mark), math.max(node.caret, node.mark)
end

---@param node Node
---@param place integer
---@param extends boolean? whether the selection's other end stays
function editing.move(node, place, extends)
  node.caret, node.mark = place, extends and node.mark or place
end

---Replaces the selection with as much of a text as the field allows.
---@param node Node
---@param text string
function editing.insert(node, text)
  local first, last = editing.selection(node)
  local before, after = node.value:sub(1, first), node.value:sub(last + 1)
  local room, kept = node.max_length - select(2, (before .. after):gsub(CHARACTER, "")), {}
  for character in text:gmatch(CHARACTER) do
    if #kept < room and not character:find("^%c") and character:find(node.allowed or "") then
      kept[#kept + 1] = character
    end
  end
  if #kept > 0 or text == "" then
    before = before .. table.concat(kept)
    editing.move(node, #before)
    node.edited = before .. after
    widget.change(node, node.edited)
  end
end

---Deletes the selection or, if there is none, up to a place.
---@param node Node
---@param place integer
function editing.delete(node, place)
  node.mark = node.mark == node.caret and place or node.mark
  editing.insert(node, "")
end

return editing
