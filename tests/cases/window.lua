local desktop = require("desktop")
local pictures = require("pictures")
local t = require("cases")

local READY = "function component.update() if cs.timing.step_count == 2 then print('ready') end end\n"

t.test("real keys and clicks reach scripts in run order, until one consumes them", function()
  local game = t.folder {
    ["conf.lua"] = "return { width = 200, height = 100 }",
    ["components/menu.lua"] = [[
      component.run_order = -1
      function component.on_keypressed(component, block, parent, key) return key == "m" end]],
    ["main.lua"] = READY .. t.init("block:spawn { menu = {} }") .. [[
      function component.on_keypressed(component, block, parent, key, scancode, is_repeat)
        print("down", key, scancode, is_repeat, cs.keyboard.is_down(key))
        if key == "escape" then cs.game.quit() end
      end
      function component.on_keyreleased(component, block, parent, key)
        if key == "space" then print("up", key, cs.keyboard.is_down(key)) end
      end
      function component.on_textinput(component, block, parent, text) print("text", text) end
      function component.on_resize(component, block, parent, width, height) print("resized", width, height) end
      function component.on_mousepressed(component, block, parent, x, y, button)
        print("click", x, y, button, cs.mouse.is_down(button))
      end]],
  }
  local screenshot = t.folder() .. "/window.png"
  t.equal(t.succeeds(desktop.play({ game, "--screenshot", screenshot }, [[
    await ready
    xdotool key m space Left
    await left
    xdotool windowsize $window 400 400
    await resized
    xdotool mousemove --window $window 100 150 click 3
    await click
    xdotool key Escape]])), table.concat({
    "ready", "text\tm", "down\tspace\tspace\tfalse\ttrue", "text\t ", "up\tspace\tfalse",
    "down\tleft\tleft\tfalse\ttrue", "resized\t400\t400", "click\t50\t25\t2\ttrue",
    "down\tescape\tescape\tfalse\ttrue", "",
  }, "\n"))
  t.equal(pictures.load(screenshot).width, 400)
end)

t.test("an error stays on screen until Escape", function()
  t.fails(desktop.play({ t.folder { ["main.lua"] = "function component.update() error('broken') end" } }, [[
    await broken
    sleep 0.5
    kill -0 $game || exit 91
    xdotool key Escape]]), "main.lua:1: broken")
end)

t.test("frames between steps are drawn between the steps' places, except after a teleport", function()
  -- The camera moves 100 pixels in each step. A marker that stands still is counted as drawn only
  -- while the view is between two steps' places.
  local game = t.folder {
    ["conf.lua"] = "return { width = 40, height = 40, rate = 4 }",
    ["white.png"] = t.fixture("white.png"),
    ["main.lua"] = t.init [[
      block:spawn { name = "eye", camera = {} }
      for x = 50, 850, 100 do block:spawn { transform = { x = x }, sprite = { image = "white.png" } } end
      component.between = { 0, 0 }]] .. [[
      function component.update(component, block)
        local step = cs.timing.step_count
        local move = step <= 4 and cs.transform.set_position or cs.transform.teleport
        move(block.eye, step * 100, 0)
        if step == 8 then cs.game.quit() end
      end
      function component.draw_screen(component)
        local half = cs.timing.step_count <= 5 and 1 or 2
        component.between[half] = component.between[half] + cs.debug.stats().draw_calls
      end
      function component.on_quit(component) print(component.between[1] > 0, component.between[2]) end]],
  }
  t.equal(t.succeeds(desktop.play({ game }, "")), "true\t0\n")
end)

t.test("without a blocking vsync, and while hidden, the loop sleeps", function()
  local game = t.folder { ["conf.lua"] = "return { width = 16, height = 16 }", ["main.lua"] = [[
    local frames = 0
    function component.draw() frames = frames + 1 end
    function component.update()
      if cs.timing.step_count % 60 == 0 then print("second", cs.timing.step_count / 60, frames) frames = 0 end
      if cs.timing.step_count == 240 then cs.game.quit() end
    end]] }
  local output = t.succeeds(desktop.play({ game }, "await 'second\t2'; xdotool windowunmap $window"))
  assert(tonumber(output:match("second\t2\t(%d+)")) <= 70, output)
  t.contains(output, "second\t4\t0\n")
end)
