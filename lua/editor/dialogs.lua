-- The editor's questions. Escape closes each without an answer.
local desk = require("editor.desk")
local entry = require("editor.entry")
local widgets = require("editor.widgets")

local dialogs = {}

local WIDTH = 380

---@param widget any
local function close(widget)
  widget:close()
end

---@param title string
---@param definition table
---@return any menu
local function open(title, definition)
  table.insert(definition, 1, widgets.label { text = title })
  definition.width, definition.spacing, definition.on_back = WIDTH, desk.MARGIN, close
  return desk.open(definition)
end

---@param answers { [1]: string, [2]: function? }[] each button's text and action; the first is Enter's
---@return any row
local function buttons(answers)
  local row = widgets.row {}
  answers[#answers + 1] = { "Cancel" }
  for _, answer in ipairs(answers) do
    row:add(widgets.button {
      text = answer[1],
      on_press = function(button)
        button:close()
        if answer[2] then
          answer[2]()
        end
      end,
    })
  end
  return row
end

---@param question string
---@param answers { [1]: string, [2]: function }[]
function dialogs.ask(question, answers)
  open(question, { buttons(answers) })
end

---@param title string
---@param suggestion string
---@param take fun(text: string)
function dialogs.prompt(title, suggestion, take)
  local field = entry {
    name = "answer",
    value = suggestion,
    on_submit = function(text, widget)
      widget:close()
      take(text)
    end,
  }
  open(title, { field, buttons { { "OK", function() take(field.value) end } } })
end

---Offers a list, which typing narrows.
---@param title string
---@param names string[]
---@param take fun(name: string)
function dialogs.choose(title, names, take)
  local list = widgets.sheet { name = "choices", rows = 12 }

  local function narrow(text)
    local items = {}
    for _, name in ipairs(names) do
      if name:lower():find(text:lower(), 1, true) then
        table.insert(items, name == text and 1 or #items + 1, { name })
      end
    end
    list.items, list.value = items, 1
  end

  local function finish()
    local item = list.items[list.value]
    if item then
      list:close()
      take(item[1])
    end
  end

  local function move(key)
    local step = key == "down" and 1 or key == "up" and -1
    if step then
      list.value = math.max(math.min(list.value + step, #list.items), 1)
    end
    return step
  end

  narrow("")
  list.on_press = finish
  local search = entry { placeholder = "Search", on_change = narrow, on_submit = finish, on_key = move }
  open(title, { search, list, buttons { { "OK", finish } } })
end

return dialogs
