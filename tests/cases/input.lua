-- Input from SDL's side: virtual pads, pushed events, and a real keyboard and mouse under Xvfb.
local desktop = require("desktop")
local shell = require("shell")
local t = require("cases")

-- A game that prints the named events, and runs `script` a step at a time: `step()` waits for one.
local function game(events, script, files)
  files = files or {}
  files["sdl.lua"] = shell.read("tests/lib/sdl.lua")
  files["conf.lua"] = files["conf.lua"] or "return { width = 200, height = 100 }"
  files["main.lua"] = ([[
    local sdl = require("sdl")
    local C, step = sdl.C, coroutine.yield
    for name in (%q):gmatch("%%a+") do
      component["on_" .. name] = function(_, _, _, ...) print(name, unpack({ ... }, 1, table.maxn { ... })) end
    end
    local resume = coroutine.wrap(function() %s cs.game.quit() end)
    function component.update() resume() end]]):format(events, script)
  return t.folder(files)
end

local function lines(result)
  return (t.succeeds(result):gsub("\t", " "))
end

t.test("pads plug in, take the lowest free number, and let go when unplugged", function()
  t.equal(lines(t.play(game("joystickremoved gamepadpressed gamepadreleased gamepadaxis", [[
    cs.input.bind("jump", "pad:a")
    local first = sdl.plug("One", true)
    local second = sdl.plug("Second", true)
    step() step()
    print(cs.gamepad.get_info(2).name, cs.gamepad.get_info(2).is_gamepad, unpack(cs.gamepad.list()))
    C.SDL_JoystickSetVirtualButton(second, 11, 1)
    step()
    C.SDL_JoystickSetVirtualButton(first, 0, 1)
    step()
    print(cs.input.pressed("jump"), cs.gamepad.is_down(1, "a"), cs.gamepad.is_down(2, "a"), cs.gamepad.is_down("dpup"))
    C.SDL_JoystickSetVirtualAxis(first, 0, -32768)
    step()
    C.SDL_JoystickSetVirtualAxis(second, 5, 32767)
    step()
    print(cs.gamepad.get_axis(1, "leftx"), cs.gamepad.get_axis(2, "triggerright"))
    C.SDL_JoystickDetachVirtual(0)
    step()
    print(cs.input.released("jump"), cs.gamepad.get_axis("leftx"), cs.gamepad.is_connected(1))
    sdl.plug("Three", true)
    step()
    print(cs.gamepad.get_info(1).name)]]), 50)):gsub("gamepadaxis %d trigger%a+ 0[.%d]*\n", ""), [[
Second true 1 2
gamepadpressed 2 dpup
gamepadpressed 1 a
true true false true
gamepadaxis 1 leftx -1
gamepadaxis 2 triggerright 1
-1 1
gamepadaxis 1 leftx 0
gamepadreleased 1 a
joystickremoved 1
true 0 false
Three
]])
end)

t.test("a joystick works by numbers, and by names once a mapping file describes it", function()
  local guid = lines(t.play(game("", [[
    cs.gamepad.list() sdl.plug("Stick", false) step() print(cs.gamepad.get_info(1).guid)]]), 5)):match("%x+")
  local mappings = "\239\187\191# Sticks\r\n\r\n" .. guid .. ",Elsewhere,a:b0,platform:Haiku,\r\n"
    .. guid .. ",Mapped stick,y:b2,leftx:a0, \r\n"
  t.equal(lines(t.play(game("joystickpressed joystickhat gamepadpressed", [[
    local stick = sdl.plug("Stick", false)
    step()
    C.SDL_JoystickSetVirtualButton(stick, 1, 1)
    step()
    print(cs.input.any_pressed(), cs.gamepad.is_down(1, "button2"), cs.gamepad.get_info(1).is_gamepad)
    C.SDL_JoystickSetVirtualButton(stick, 1, 0)
    C.SDL_JoystickSetVirtualHat(stick, 0, 3)
    step()
    C.SDL_JoystickSetVirtualHat(stick, 0, 0)
    step()
    print(cs.gamepad.load_mappings("pads.txt"))
    step()
    C.SDL_JoystickSetVirtualButton(stick, 2, 1)
    step()
    print(cs.input.any_pressed(), cs.gamepad.get_info(1).name)]], { ["pads.txt"] = mappings }), 50)), [[
joystickpressed 1 2
joy:button2 true false
joystickhat 1 1 ru
joystickhat 1 1 c
1
gamepadpressed 1 y
joystickpressed 1 3
pad:y Mapped stick
]])
  t.fails(t.play(game("", "cs.gamepad.load_mappings('pads.txt')", { ["pads.txt"] = "# Pads\nnonsense\n" })),
    "pads.txt:2: a mapping is")
end)

t.test("rumble reaches the motors", function()
  t.equal(lines(t.play(game("", [[
    cs.gamepad.list()
    sdl.plug("Shaker", true, function(_, low, high) if low > 0 then print(low, high) end return 0 end)
    sdl.plug("Still", true)
    step()
    print(cs.gamepad.rumble(1, 1, 0.5, 10), cs.gamepad.rumble(2, 1), cs.gamepad.rumble(3, 1))
    cs.gamepad.rumble(1, 0)]]), 5, "--no-jit")), "65535 32767\ntrue false false\n")
end)

t.test("a game that has no use for pads does not look for them", function()
  local script = "cs.input.bind('jump', 'space') print(C.SDL_WasInit(sdl.JOYSTICKS) ~= 0)"
  t.equal(lines(t.play(game("keypressed", script))), "false\n")
  t.equal(lines(t.play(game("gamepadpressed", script))), "true\n")
end)

t.test("fingers, dropped files and composed text arrive with LÖVE's arguments", function()
  local folder = t.folder { ["ünï.txt"] = "" }
  t.equal(lines(t.play(game("touchpressed touchmoved touchreleased filedropped directorydropped textedited", ([[
    sdl.touch(sdl.FINGER_DOWN, 500, 0.5, 0.25)
    sdl.touch(sdl.FINGER_DOWN, 600, 0, 0)
    sdl.touch(sdl.FINGER_UP, 500, 0.5, 0.25)
    sdl.touch(sdl.FINGER_MOTION, 600, 1, 1)
    sdl.touch(sdl.FINGER_MOTION, 700, 1, 1)
    sdl.drop(%q .. "/ünï.txt")
    sdl.drop(%q)
    sdl.compose("にほ", 2, 0)
    step()
    print(#cs.touch.list(), cs.touch.get_pressure(2), cs.touch.get_position(2))]]):format(folder, folder)), 5)), ([[
touchpressed 1 100 25 50 0 0.5
touchpressed 2 0 0 50 0 0.5
touchreleased 1 100 25 50 0 0.5
touchmoved 2 200 100 50 0 0.5
filedropped %s/ünï.txt
directorydropped %s
textedited にほ 2 0
1 0.5 200 100
]]):format(folder, folder))
end)

t.test("a source that never runs dry, or gives nonsense, is an error", function()
  t.fails(t.play(game("", "cs.input.set_source(function() return 'keypresed' end) step()"), 5), "'keypressed'")
  t.fails(t.play(game("", "cs.input.set_source(function() return 'lowmemory' end) step()"), 5), "events in one step")
end)

for _, fps in ipairs { 30, 60, 144, 240 } do
  t.test(("at %d frames a second, each tap is seen by exactly one step"):format(fps), function()
    local folder = t.folder {
      ["conf.lua"] = ("return { width = 16, height = 16, vsync = false, max_fps = %d }"):format(fps),
      ["sdl.lua"] = shell.read("tests/lib/sdl.lua"),
      ["main.lua"] = [[
        local frames, unseen, seen = 0, 0, 0
        cs.input.bind("jump", "space")
        function component.draw()
          frames = frames + 1
          if frames % 3 == 0 and frames <= 60 then
            require("sdl").tap_space()
            unseen = unseen + 1
          end
        end
        function component.update()
          assert(cs.input.pressed("jump") == (unseen > 0) and cs.keyboard.released("space") == (unseen > 0))
          assert(cs.input.press_count("jump") == unseen and not cs.input.down("jump"))
          seen, unseen = seen + unseen, 0
          if frames > 70 then print(seen) cs.game.quit() end
        end]],
    }
    t.equal(t.succeeds(desktop.play({ folder }, "")), "20\n")
  end)
end

t.test("a real layout gives keys and scancodes, and losing focus lets go of them", function()
  t.equal(lines(desktop.play({ game("keypressed keyreleased mousepressed mousereleased wheelmoved", [[
    print("ready")
    repeat step() until cs.mouse.released(1)
    print(cs.keyboard.is_down("a"), cs.keyboard.is_scancode_down("q"))]]) }, [[
    await ready
    xdotool mousemove --window $window 20 30 click 4 keydown 24 mousedown 1
    await mousepressed
    xdotool windowunmap $window]], "setxkbmap fr")), [[
ready
wheelmoved 0 1
keypressed a q false
mousepressed 20 30 1 false 1
keyreleased a q
mousereleased 20 30 1 false 1
false false
]])
end)

t.test("the pointer can be placed, and in relative mode moves past the window's edge", function()
  t.equal(lines(desktop.play({ game("", [[
    cs.mouse.set_position(30, 40)
    repeat step() until cs.mouse.get_position() == 30
    print(cs.mouse.set_relative_mode(true), cs.mouse.get_relative_mode(), cs.mouse.get_position())
    local travelled = 0
    repeat
      step()
      travelled = travelled + cs.mouse.get_motion()
    until travelled >= 2000]]) }, [[
    await true
    for _ in $(seq 300); do kill -0 $game 2> /dev/null && xdotool mousemove_relative 50 0; done]])),
    "true true 30 40\n")
end)
