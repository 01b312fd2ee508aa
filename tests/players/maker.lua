-- Works the editor through the input source, as a person would. It looks into the engine's modules only to see
-- where things are in the window.
local hands = require("players.hands")

local maker = {}

maker.engine = getfenv(cs.debug.stats).require

local MODIFIERS = { ctrl = "lctrl", shift = "lshift" }

-- Calls `action` with modifiers held, such as "ctrl+shift".
function maker.holding(modifiers, action, ...)
  for name in modifiers:gmatch("%a+") do
    hands.hold(MODIFIERS[name], true)
  end
  action(...)
  hands.release_all()
  hands.wait()
end

-- Presses keys, such as "ctrl+s", in turn.
function maker.press(...)
  for _, chord in ipairs { ... } do
    local modifiers, key = chord:match("^(.-)([^+]+)$")
    maker.holding(modifiers, function()
      hands.hold(key, true)
      hands.wait()
    end)
  end
end

-- Replaces what is in the field that has the keys, and presses Enter.
function maker.enter(text)
  maker.press("ctrl+a", "backspace")
  hands.send("textinput", tostring(text))
  maker.press("return")
end

-- Sends a mouse event at a point of the window.
function maker.send_at(name, x, y, ...)
  local viewport = maker.engine("core.native").window_viewport()
  local scale = viewport.width / viewport.pixel_width
  hands.send(name, (x - viewport.left) * scale, (y - viewport.top) * scale, ...)
  hands.wait()
end

function maker.to_window(x, y)
  return maker.engine("editor.geometry").apply(maker.engine("editor.view").get_map(), x, y)
end

function maker.drag_in_window(x, y, to_x, to_y, button, presses)
  maker.send_at("mousemoved", x, y)
  maker.send_at("mousepressed", x, y, button or 1, false, presses)
  maker.send_at("mousemoved", to_x, to_y)
  maker.send_at("mousereleased", to_x, to_y, button or 1)
end

-- These three take points of the world.
function maker.point(x, y)
  maker.send_at("mousemoved", maker.to_window(x, y))
end

function maker.drag(x, y, to_x, to_y, ...)
  x, y = maker.to_window(x, y)
  to_x, to_y = maker.to_window(to_x, to_y)
  maker.drag_in_window(x, y, to_x, to_y, ...)
end

function maker.click(x, y, presses)
  maker.drag(x, y, x, y, 1, presses)
end

-- The widget in view that has this name, or else this text. One in a dialog comes first.
function maker.find(label)
  local stack, widget = maker.engine("editor.desk").stack, maker.engine("systems.ui.widget")
  for _, key in ipairs { "name", "text" } do
    for index = #stack, 1, -1 do
      for _, node in ipairs(widget.flatten(stack[index])) do
        if node[key] == label and widget.is_within(node, "visible") then
          return node.handle
        end
      end
    end
  end
  error("the editor shows no " .. label, 2)
end

-- Scrolls the inspector to a widget if it must. Returns a point that is a share of the way across the widget.
function maker.reach(label, share)
  local widget, column = maker.find(label), maker.find("properties")
  for _ = 1, 100 do
    local x, y, width, height = widget:get_rect()
    local left, top, _, room = column:get_rect()
    if not column:find(label) or (y >= top and y + height <= top + room) then
      return x + width * share, y + height / 2
    end
    maker.send_at("mousemoved", left + 5, top + 5)
    hands.send("wheelmoved", 0, y < top and 3 or -3)
    hands.wait()
  end
  error("can't scroll to " .. label, 2)
end

function maker.push(label)
  local x, y = maker.reach(label, 0.8)
  maker.drag_in_window(x, y, x, y)
end

-- Types into a property's field, such as "transform.x".
function maker.set(label, text)
  maker.push(label)
  maker.enter(text)
end

function maker.place(prefab, x, y)
  maker.point(x, y)
  maker.press("p")
  maker.enter(prefab)
end

-- Clicks a row of the tree, counting from 1.
function maker.click_row(number)
  local x, y, width = maker.find("tree"):get_rect()
  maker.drag_in_window(x + width / 2, y + number * 19 - 9, x + width / 2, y + number * 19 - 9)
end

-- The block that the inspector shows.
function maker.selected()
  return (maker.engine("editor.selection").get_last() or {}).block
end

-- The last line of the console, which has the editor's messages too.
function maker.last_message()
  local log = maker.engine("editor.session").log
  return log[#log] and log[#log].text
end

return maker
