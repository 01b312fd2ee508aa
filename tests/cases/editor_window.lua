local desktop = require("desktop")
local shell = require("shell")
local t = require("cases")
local workshop = require("workshop")

-- Prints what a person would see in the window, whenever that changes.
local WATCHER = [[
  local maker, said = require("players.maker"), {}
  local function say(topic, text)
    if said[topic] ~= text then
      said[topic] = text
      io.write(topic, " ", tostring(text), "\n")
      io.flush()
    end
  end
  local function locate(topic, x, y)
    say(topic, ("%d %d"):format(x, y))
  end
  function component.draw()
    local level = components.level
    say("box", level.box.transform.x .. "," .. level.box.transform.y)
    say("fan", level.fan.spinner.label .. (level.fan.transform.rotation > 0 and "turns" or "rests"))
    if maker.engine("core.game").driver and maker.engine("editor.session").is_open then
      locate("at-box", maker.to_window(160, 240))
      locate("at-fan", maker.to_window(480, 240))
      locate("at-goal", maker.to_window(320, 96))
      for _, label in ipairs { "spinner.speed", "spinner.label", "play" } do
        local is_shown, x, y = pcall(maker.reach, label, 0.8)
        locate(is_shown and "at-" .. label or "hidden", is_shown and x or 0, y or 0)
      end
      say("editing", maker.engine("editor.session").is_editing())
      say("paused", maker.engine("editor.session").is_paused)
      say("width", cs.window.get_size())
      say("message", maker.last_message())
    end
  end]]

local POINT = [[
  point() { await "at-$1 "; xdotool mousemove --window $window $(sed -n "s/^at-$1 //p" out | tail -n 1); }
  await "fan rests"
]]

local function new_game()
  return workshop.copy { ["main.lua"] = t.fixture("workshop/main.lua") .. WATCHER }
end

t.test("a level is edited, played and saved with a real mouse and keyboard, and the next run has it", function()
  local game = new_game()
  t.succeeds(desktop.play({ game }, POINT .. [[
    xdotool key F2
    await "width 1120"
    point box; xdotool mousedown 1
    point goal; xdotool mouseup 1
    await "box 320,96"
    point fan; xdotool click 1
    point spinner.speed; xdotool click 1 key ctrl+a 2 Return
    point play; xdotool click 1
    await "fan turns"
    xdotool key F5 ctrl+s
    await "message Saved blocks/yard.json"
    xdotool key F4 type "cs.game.quit()"
    xdotool key Return]]))
  t.contains(shell.read(game .. "/blocks/yard.json"), '{"x": 320, "y": 96}', '"speed": 2')
  t.equal(t.succeeds(t.play(game, 1)), "box 320,96\nfan turns\n")
end)

t.test("with the overlay open, a property is typed, and a script is changed, broken and mended", function()
  local game = new_game()
  t.succeeds(desktop.play({ game }, POINT .. ("script=%s/components/spinner.lua"):format(game) .. [[

    xdotool key F1
    await "width 1120"
    point fan; xdotool keydown ctrl click 1 keyup ctrl
    point spinner.label; xdotool click 1 type "It "
    xdotool key Return
    await "fan It rests"
    sed -i 's/component.speed \* dt/dt +/' $script
    await "message components/spinner.lua:13:"
    await "paused true"
    sed -i 's/dt +/dt/' $script
    await "fan It turns"
    xdotool key F4 type "cs.game.quit()"
    xdotool key Return]]))
end)
