local desktop = require("desktop")
local pictures = require("pictures")
local t = require("cases")

local WHITE, BLUE, BLACK = "#ffffff", "#0000ff", "#000000"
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

-- A 100 x 50 screen in a window that becomes 350 x 300. A mark is drawn where the click lands.
for _, case in ipairs {
  { scale = "fit", click = "50\t10\t100\t50", left = 0, top = 62 },
  { scale = "integer", click = "50\t7.3333333333333\t100\t50", left = 25, top = 75 },
  { scale = "none", click = "175\t97\t350\t300", left = 0, top = 0 },
} do
  t.test(('with scale = "%s", the mouse points at what is drawn under it'):format(case.scale), function()
    local game = t.folder {
      ["conf.lua"] = ("return { width = 100, height = 50, scale = %q, background = '#0000ff' }"):format(case.scale),
      ["white.png"] = t.fixture("white.png"),
      ["main.lua"] = READY .. [[
        function component.on_resize() print("resized") end
        function component.on_mousepressed(component, block, parent, x, y)
          print(x, y, cs.window.get_screen_size())
          local scale = 2 / cs.image.load("white.png").width
          local transform = { x = x, y = y, scale_x = scale, scale_y = scale }
          block:spawn { transform = transform, sprite = { image = "white.png" } }
          cs.game.quit()
        end]],
    }
    local screenshot = t.folder() .. "/window.png"
    t.contains(t.succeeds(desktop.play({ game, "--screenshot", screenshot }, [[
      await ready
      xdotool windowsize $window 350 300
      await resized
      xdotool mousemove --window $window 175 97 click 1]])), "\n" .. case.click .. "\n")
    local picture = pictures.load(screenshot)
    t.equal({ picture:color(175, 97), picture:color(175, 103) }, { WHITE, BLUE })
    t.equal(picture:color(case.left, case.top), BLUE)
    t.equal(picture:color(math.max(0, case.left - 1), math.max(0, case.top - 1)), case.top > 0 and BLACK or BLUE)
  end)
end

t.test("the desktop sees conf.lua's settings, and a script's changes", function()
  local game = t.folder {
    ["conf.lua"] = [[return { title = "Première", width = 40, height = 30, window_width = 120, min_width = 80,
      min_height = 60, icon = "icon.png" }]],
    ["icon.png"] = t.fixture("quarters.png"),
    ["main.lua"] = READY .. [[
      function component.on_keypressed(component, block, parent, key)
        if key == "escape" then return cs.game.quit() end
        cs.window.set_title("Second")
        cs.window.set_size(200, 10)
        cs.window.set_resizable(false)
        cs.window.set_cursor("icon.png", 1, 1)
        cs.window.set_cursor("icon.png", 0, 1)
        cs.window.set_cursor("hand")
        cs.window.set_clipboard("cöpied")
      end
      function component.on_resize(component, block, parent, width, height)
        print("resized", width, height, cs.window.get_clipboard(), cs.window.has_focus(), cs.window.get_desktop_size())
      end]],
  }
  t.contains(t.succeeds(desktop.play({ game }, [[
    await ready
    xdotool getwindowname $window getwindowgeometry $window
    xdotool key a
    await resized
    xdotool getwindowname $window getwindowgeometry $window
    xdotool key Escape]])),
    "Première\n", "Geometry: 120x90", "Second\n", "Geometry: 200x60",
    "resized\t200\t60\tcöpied\ttrue\t1280\t1024")
end)

t.test("fullscreen comes and goes, and the screen keeps its size", function()
  local game = t.folder {
    ["conf.lua"] = "return { width = 64, height = 48, fullscreen = true }",
    ["main.lua"] = [[
      function component.update()
        print(cs.window.is_fullscreen(), cs.window.get_screen_size())
        assert(cs.window.set_fullscreen(not cs.window.is_fullscreen()))
      end]],
  }
  local expected = "true\t64\t48\nfalse\t64\t48\ntrue\t64\t48\n"
  t.equal(t.succeeds(t.play(game, 3)), expected)
  t.equal(t.succeeds(desktop.execute { t.binary, game, "--steps", 3 }), expected)
end)

t.test("without a display the window can still be resized, and refuses nonsense", function()
  local screenshot = t.folder() .. "/window.png"
  t.equal(t.succeeds(t.play({ ["a.png"] = t.fixture("quarters.png"), ["main.lua"] = t.init [[
    cs.window.set_size(90, 60)
    cs.window.set_screen_size(30, 10)
    print(cs.window.get_screen_size())
    cs.window.set_scale("none")
    print(cs.window.get_screen_size())
    cs.window.set_cursor("a.png")
    cs.window.set_clipboard("text")
    print(cs.window.get_cursor(), cs.window.get_clipboard(), cs.window.get_dpi_scale(), cs.window.get_pixel_size())]]
    .. "function component.on_resize(_, _, _, width, height) print('resized', width, height) end",
  }, 2, "--screenshot", screenshot)), "30\t10\n90\t60\na.png\ttext\t1\t90\t60\nresized\t90\t60\n")
  t.equal(pictures.load(screenshot).width, 90)
  for source, message in pairs {
    ["set_size(0, 10)"] = "from 1 to 16384", ["set_screen_size(10, 1e6)"] = "from 1 to 16384",
    ["set_cursor('hnad')"] = "did you mean 'hand'", ["set_cursor('a.png', 500, 0)"] = "outside 'a.png'",
    ["set_icon('main.lua')"] = "main.lua", ["set_scale('stretch')"] = '"fit", "integer", "none"',
  } do
    t.fails(t.play { ["a.png"] = t.fixture("quarters.png"), ["main.lua"] = "cs.window." .. source }, message)
  end
  t.fails(t.play { ["conf.lua"] = "return { icon = 'no.png' }", ["main.lua"] = "" }, "conf.lua: icon", "no.png")
  local png = t.fixture("white.png")
  t.fails(t.play { ["a.png"] = png:sub(1, 16) .. "\0\0\8\0" .. png:sub(21),
    ["main.lua"] = "cs.window.set_icon('a.png')" }, "a.png", "past the limit of 1024 a side")
end)
