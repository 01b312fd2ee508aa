-- The keyboard on the screen, with which a gamepad fills in a text field. It is a menu like any other.
local containers = require("systems.ui.containers")
local controls = require("systems.ui.controls")
local editing = require("systems.ui.editing")
local menus = require("systems.ui.menus")
local widget = require("systems.ui.widget")

local letters = {}

local ROWS = { "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-" }
local SHIFTED_ROWS = { "!?@#%&*()+", "QWERTYUIOP", 'ASDFGHJKL"', "ZXCVBNM:/_" }

---The keyboard's width, in heights of a key.
local WIDTH = 13

---@param field Node
function letters.open(field)
  local outer = widget.menu_of(field) --[[@as Node]]
  local preview = widget.new(field.class, { placeholder = field.placeholder, value = field.value })
  local keys, is_shifted, menu = {}, false, nil

  ---@param text string? nil deletes a character
  local function type_in(text)
    editing.follow(field)
    editing.move(field, #field.value)
    if text then
      editing.insert(field, text)
    else
      editing.delete(field, editing.next_character(field.value, field.caret, -1))
    end
    preview.value = field.value
  end

  local function shift()
    is_shifted = not is_shifted
    local characters = table.concat(is_shifted and SHIFTED_ROWS or ROWS)
    for index, key in ipairs(keys) do
      key.text = characters:sub(index, index)
    end
  end

  local function finish()
    menus.close(menu --[[@as Node]])
    widget.notify(field, "on_submit", field.value, field.handle)
  end

  ---@param text string
  ---@param action function
  ---@return table handle
  local function button(text, action)
    return widget.new(controls.button, { text = text, on_press = action }).handle
  end

  local definition = {
    width = WIDTH * outer.style.row_height, theme = outer.theme, on_back = widget.methods.close, preview.handle,
  }
  for _, characters in ipairs(ROWS) do
    local row = {}
    for character in characters:gmatch(".") do
      row[#row + 1] = button(character, function(key) type_in(key.text) end)
      keys[#keys + 1] = row[#row]
    end
    definition[#definition + 1] = widget.new(containers.row, row).handle
  end
  definition[#definition + 1] = widget.new(containers.row, {
    button("Shift", shift),
    button("Space", function() type_in(" ") end),
    button("Delete", function() type_in(nil) end),
    button("Done", finish),
  }).handle
  preview.is_passive, preview.is_typing, preview.touched_at = true, true, 0
  menu = menus.open(outer.owner, definition)
  menu.serves = field
end

return letters
