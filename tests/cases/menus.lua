local desktop = require("desktop")
local t = require("cases")

t.test("real keys and clicks work a menu of a lone main.lua, while the game is paused", function()
  local game = t.folder { ["main.lua"] = [[
    local ui = cs.ui
    function component.init(component)
      ui.open(component, {
        anchor = "top_left", pauses = true, on_back = function() cs.game.quit() end,
        ui.button { text = "Go", height = 60, on_press = function() print("pressed") end },
        ui.field { on_submit = "report" },
        ui.slider { step = 0.25, on_change = "report" },
      })
      component.block:spawn { pause_mode = "run", name = "clock" }
      cs.timer.after(component.block.clock, 0, function() print("ready") end)
    end
    function component.report(component, value) print(value) end
    function component.update() print("not paused") end]] }
  t.equal(t.succeeds(desktop.play({ game .. "/main.lua" }, [[
    await ready
    xdotool key Tab
    xdotool type "Ada Lovelace"
    xdotool key ctrl+BackSpace B Return Down Right
    await 0.25
    xdotool mousemove --window $window 100 40 click 1
    await pressed
    xdotool key Escape]])), "ready\nAda B\n0.25\npressed\n")
end)

t.test("an error in an action gives its file and line", function()
  t.fails(t.play({ ["main.lua"] = t.init([[
    cs.input.feed("keypressed", "return")
    cs.ui.open(component, { cs.ui.button { on_press = function() error("broken") end } })]]) }), "main.lua:3: broken")
end)

t.test("menus work in a game that has its own cs.draw and cs.font", function()
  t.succeeds(t.play({
    ["systems/draw.lua"] = "return {}",
    ["systems/font.lua"] = "return {}",
    ["main.lua"] = t.init('cs.ui.open(component, { cs.ui.label "a", cs.ui.button "b" })'),
  }))
end)

t.test("the example runs", function()
  t.succeeds(t.play("assets/examples/menus", 3))
end)
