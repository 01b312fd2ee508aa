-- A line of Lua at a time, with its history, and all that the game prints.
local desk = require("editor.desk")
local entry = require("editor.entry")
local evaluator = require("editor.evaluator")
local session = require("editor.session")
local widgets = require("editor.widgets")

local output = widgets.sheet { name = "output" }
local field

---@type string[]
local history = {}

---The line of the history that shows; past its end for a new one.
local place = 1
local draft = ""

local shown_version, shown_width

---@param line string
local function submit(line)
  if line:find("%S") then
    history[#history + 1] = line ~= history[#history] and line or nil
    place, field.value = #history + 1, ""
    session.write("> " .. line, "muted")
    evaluator.run(line)
  end
end

---@param key string
---@return boolean was_used
local function press(key)
  if key == "tab" then
    field.value = evaluator.complete(field.value)
  elseif key == "up" or key == "down" then
    draft = place > #history and field.value or draft
    place = math.min(math.max(place + (key == "up" and -1 or 1), 1), #history + 1)
    field.value = history[place] or draft
  end
  return key == "tab" or key == "up" or key == "down"
end

field = entry {
  name = "console", placeholder = "Lua. `block` is the selected block; Tab completes",
  on_submit = submit, on_key = press,
}

---@param width number
local function wrap_log(width)
  local items = {}
  for _, message in ipairs(session.log) do
    if message.width ~= width then
      message.width, message.lines = width, select(2, desk.font:get_wrap(message.text, width))
    end
    for _, line in ipairs(message.lines) do
      items[#items + 1] = { line, tone = message.tone }
    end
  end
  output.items = items
  widgets.scroll_to_end(output)
end

local game_print = _G.print

function _G.print(...)
  local parts = {}
  for index = 1, select("#", ...) do
    parts[index] = tostring((select(index, ...)))
  end
  game_print(unpack(parts))
  session.write(table.concat(parts, "\t"), "text")
end

---@type Tab
local console = {
  name = "Console",
  widget = widgets.column { output, field },
  tools = {
    widgets.small_button {
      text = "Clear",
      on_press = function() session.log, shown_version = {}, nil end,
    },
  },
  update = function(height)
    output.height = math.max(height - desk.ROW - desk.SPACING, 0)
    local width = math.max(select(3, output:get_rect()) - 3 * desk.MARGIN, 1)
    if session.log_version ~= shown_version or width ~= shown_width then
      shown_version, shown_width = session.log_version, width
      wrap_log(width)
    end
    if session.wants_console then
      session.wants_console = false
      field:focus()
    end
  end,
}

return console
