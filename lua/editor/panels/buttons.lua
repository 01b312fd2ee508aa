-- Buttons that run the editor's commands, and are enabled while those can run.
local commands = require("editor.commands")
local desk = require("editor.desk")
local widgets = require("editor.widgets")

local buttons = {}

---@type table<any, Command>
local commands_by_button = {}

---@param name string the command's, and so the button's
---@param text string
---@param shares_row boolean? it has no width of its own
---@return any handle
function buttons.new(name, text, shares_row)
  local command = commands.by_name[name]
  local button = (shares_row and widgets.button or widgets.small_button) {
    name = name,
    text = text,
    hint = ("%s (%s)"):format(command.hint, (command.keys[1]:gsub("%f[%a]%l", string.upper))),
    on_press = function()
      desk.drop_focus()
      if commands.can_run(command) then
        command.run()
      end
    end,
  }
  commands_by_button[button] = command
  return button
end

function buttons.update()
  for button, command in pairs(commands_by_button) do
    button.enabled = commands.can_run(command)
  end
end

return buttons
