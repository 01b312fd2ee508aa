-- The widget with which the player chooses an action's key or button.
local actions = require("core.actions")
local controls = require("systems.ui.controls")
local hooks = require("core.hooks")
local input = require("core.input")
local latest = require("core.controls").latest
local menus = require("systems.ui.menus")
local paint = require("systems.ui.paint")
local tables = require("core.tables")
local widget = require("systems.ui.widget")

---@api Binding # Lets the player choose the key or button of an action.
local binding = widget.class("binding", {
  text = controls.TEXT,
  action = { type = "string", default = "", doc = "The action's name." },
  prompt = { type = "string", default = "Press a key or button", doc = "Shows while it waits for a press." },
  on_change = { doc = "Called with the binding that the player chose." },
})
binding.takes_focus = true

local CANCELS = { escape = true, ["pad:start"] = true }

---The widget that waits for a press, and how many there had been when it began to.
---@type Node?, integer?
local waiting, presses_before

---@param node Node
---@return Action
local function action_of(node)
  return actions.find(node.action, "binding.action")
end

---Gives the action this control in place of those of its sort. Another action in the menu that had the control
---gets one of those instead, so that none is left without.
---@param node Node
---@param chosen string
local function rebind(node, chosen)
  local bindings, freed = { chosen }, nil
  for _, old in ipairs(action_of(node).bindings) do
    if actions.is_for_pad(old) ~= actions.is_for_pad(chosen) then
      bindings[#bindings + 1] = old
    elseif old ~= chosen then
      freed = freed or old
    end
  end
  for _, other in ipairs(widget.flatten(widget.menu_of(node) --[[@as Node]])) do
    local is_rival = other.class == binding and other.action ~= node.action
    local theirs = is_rival and { unpack(action_of(other).bindings) } or {}
    local place = tables.indices(theirs)[chosen]
    if place then
      table.remove(theirs, place)
      if freed and not tables.indices(theirs)[freed] then
        table.insert(theirs, place, freed)
      end
      actions.bind(other.action, theirs)
    end
  end
  actions.bind(node.action, bindings)
  widget.notify(node, "on_change", chosen, node.handle)
end

---@return boolean consumed
local function take_press()
  local menu = waiting and menus.settle()
  local node = menu and menu.focused == waiting and waiting or nil
  waiting = latest.count == presses_before and node or nil
  if node and not waiting and not CANCELS[latest.name] then
    rebind(node, latest.name)
  end
  return node ~= nil
end

function binding.click(node)
  waiting, presses_before = node, latest.count
  menus.move_focus(widget.menu_of(node) --[[@as Node]], node)
end

function binding.command(node, command)
  if waiting ~= node and command == "accept" then
    binding.click(node, node.x)
  end
  return waiting == node
end

function binding.measure(node, style)
  action_of(node)
  return style.row_height
end

function binding.draw(node, style)
  local left, width = controls.part_of(node, style)
  local text = waiting == node and node.prompt or table.concat(actions.describe(action_of(node)), ", ")
  paint.line(style, waiting == node and style.accent or style.text, text, left, controls.draw_base(node, style, left),
    width, 1)
end

---Call before the menus listen to the same events.
function binding.start()
  for _, event in ipairs { "keypressed", "mousepressed", "wheelmoved", "gamepadpressed", "joystickpressed" } do
    input.listen(event, take_press)
  end
  -- For sticks and hats, whose events the menus must go on following.
  hooks.add("end_step", take_press)
end

return binding
