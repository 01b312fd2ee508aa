local t = require("lib.spec")

local feed, input = cs.input.feed, cs.input

local function tap(key)
  feed("keypressed", key)
  feed("keyreleased", key)
end

local function status(action)
  return { input.pressed(action), input.down(action), input.released(action) }
end

-- Returns the list to which each of the events is added, as one line.
local function log_events(stage, ...)
  return stage:spawn { listener = { names = { ... } } }.listener.log
end

t.test("an action is pressed for one step, held, and released for one step", function()
  input.bind("jump", "space")
  feed("keypressed", "space")
  t.equal(status("jump"), { false, false, false })
  t.step()
  t.equal(status("jump"), { true, true, false })
  t.equal({ cs.keyboard.pressed("a", "space"), cs.keyboard.is_scancode_down("space") }, { true, true })
  t.step()
  t.equal(status("jump"), { false, true, false })
  feed("keyreleased", "space")
  t.step()
  t.equal(status("jump"), { false, false, true })
  t.equal(cs.keyboard.released("space"), true)
  t.step()
  t.equal(status("jump"), { false, false, false })
end)

t.test("taps between two steps are seen, and counted", function()
  input.bind("jump", { "space" })
  tap("space")
  tap("space")
  t.step()
  t.equal({ status("jump"), input.press_count("jump") }, { { true, false, true }, 2 })
  t.step()
  t.equal(input.press_count("jump"), 0)
end)

t.test("every device can drive an action, and names its press", function()
  local unplug = { "joystickremoved", 2 }
  for _, case in ipairs {
    { "scancode:w", { "keypressed", "z", "w" }, { "keyreleased", "z", "w" }, "z", "keyboard" },
    { "mouse:2", { "mousepressed", 1, 1, 2 }, { "mousereleased", 1, 1, 2 }, "mouse:2", "mouse" },
    { "touch:any", { "touchpressed", 1, 5, 5 }, { "touchreleased", 1, 5, 5 }, "touch:any", "touch" },
    { "pad2:a", { "gamepadpressed", 2, "a" }, { "gamepadreleased", 2, "a" }, "pad:a", "gamepad" },
    { "pad:lefty-", { "gamepadaxis", 2, "lefty", -1 }, { "gamepadaxis", 2, "lefty", 0 }, "pad:lefty-", "gamepad" },
    { "pad:triggerleft", { "gamepadaxis", 2, "triggerleft", 1 }, unplug, "pad:triggerleft", "gamepad" },
    { "joy:hat1u", { "joystickhat", 2, 1, "lu" }, unplug, nil, "gamepad" },
  } do
    input.bind("act", case[1])
    feed(unpack(case[2]))
    t.step()
    t.equal(status("act"), { true, true, false })
    t.equal({ input.get_last_device(), input.any_pressed() }, { case[5], case[4] })
    feed(unpack(case[3]))
    t.step()
    t.equal(status("act"), { false, false, true })
  end
end)

t.test("the wheel taps, and motion adds up over one step", function()
  input.bind("zoom", "wheel:up")
  feed("wheelmoved", 0, 1)
  feed("wheelmoved", 1, 2)
  feed("mousemoved", 10, 20, 1, 2)
  feed("mousemoved", 13, 24, 3, 4)
  t.step()
  t.equal({ status("zoom"), input.press_count("zoom") }, { { true, false, true }, 2 })
  t.equal({ { cs.mouse.get_wheel() }, { cs.mouse.get_motion() } }, { { 1, 3 }, { 4, 6 } })
  t.step()
  t.equal({ { cs.mouse.get_wheel() }, { cs.mouse.get_position() } }, { { 0, 0 }, { 13, 24 } })
end)

t.test("an action stays down until its last control is let go", function()
  input.bind("fire", "x", "pad:x")
  feed("keypressed", "x")
  feed("gamepadpressed", 1, "x")
  feed("gamepadpressed", 2, "x")
  t.step()
  feed("keyreleased", "x")
  feed("joystickremoved", 1)
  t.step()
  t.equal(status("fire"), { false, true, false })
  feed("joystickremoved", 2)
  t.step()
  t.equal(status("fire"), { false, false, true })
end)

t.test("axes come from signed bindings, or from pairs of actions", function()
  input.set_bindings { walk = { "-a", "d", "pad:leftx" }, left = { "a" }, right = { "d" }, up = { "w" }, down = {} }
  feed("keypressed", "a")
  feed("keypressed", "w")
  t.step()
  t.equal({ input.axis("walk"), input.axis("left", "right") }, { -1, -1 })
  t.near(input.vector("left", "right", "up", "down"), -math.sqrt(0.5))
  t.near(select(2, input.vector("walk", "up")), math.sqrt(0.5))
  feed("keypressed", "d")
  t.step()
  t.equal(input.axis("walk"), 0)
  feed("focus", false)
  feed("focus", true)
  feed("gamepadaxis", 1, "leftx", 0.6)
  t.step()
  t.near(input.axis("walk"), 0.5)
  feed("joystickremoved", 1)
end)

t.test("a stick's dead zone is round, and a trembling stick presses once", function()
  input.bind("right", "pad:leftx+")
  feed("gamepadaxis", 1, "leftx", 0.15)
  t.step()
  t.equal(cs.gamepad.get_axis(1, "leftx"), 0)
  feed("gamepadaxis", 1, "lefty", 0.2)
  t.step()
  t.near(cs.gamepad.get_axis("leftx"), 0.6 * 0.05 / 0.8)
  cs.gamepad.set_dead_zone(0)
  t.near(input.axis("right"), 0.15)
  for _, value in ipairs { 0.51, 0.49, 0.51, 0.45, 0.52 } do
    feed("gamepadaxis", 1, "leftx", value)
  end
  t.step()
  t.equal(input.press_count("right"), 1)
  cs.gamepad.set_dead_zone(0.2)
  feed("joystickremoved", 1)
end)

t.test("losing focus releases all that is held, once, and pads wait for it to return", function(stage)
  feed("keypressed", "b")
  feed("keypressed", "a")
  feed("mousepressed", 3, 4, 1)
  feed("touchpressed", 7, 5, 6)
  feed("gamepadpressed", 1, "y")
  feed("gamepadaxis", 1, "rightx", 1)
  t.step()
  t.equal({ cs.touch.list(), cs.touch.get_position(7) }, { { 7 }, 5, 6 })
  local log = log_events(stage, "keyreleased", "mousereleased", "touchreleased", "gamepadreleased", "gamepadaxis",
    "gamepadpressed", "focus")
  feed("focus", false)
  feed("keyreleased", "a")
  feed("mousereleased", 3, 4, 1)
  feed("gamepadpressed", 1, "b")
  t.step()
  t.equal(log, {
    "gamepadreleased 1 y", "gamepadaxis 1 rightx 0", "keyreleased a a", "keyreleased b b",
    "mousereleased 3 4 1 false 1", "touchreleased 7 5 6 0 0 1", "focus false",
  })
  t.equal({ cs.keyboard.is_down("a", "b"), cs.mouse.is_down(1), cs.gamepad.is_down(1, "y", "b"), cs.touch.list() },
    { false, false, false, {} })
  feed("focus", true)
  feed("joystickremoved", 1)
end)

t.test("a pad's queries count each of several buttons, as the keyboard's do", function()
  feed("gamepadpressed", 1, "b")
  feed("gamepadreleased", 1, "b")
  t.step()
  for _, query in ipairs { cs.gamepad.pressed, cs.gamepad.released } do
    t.equal({ query("a", "b"), query(1, "a", "x", "b"), query("a", "x"), query(2, "a", "b") },
      { true, true, false, false })
  end
  feed("joystickremoved", 1)
end)

t.test("a key is released even if the layout changed under it", function()
  feed("keypressed", "z", "w")
  feed("keyreleased", "w", "w")
  t.step()
  t.equal({ cs.keyboard.is_down("z"), cs.keyboard.is_scancode_down("w") }, { false, false })
end)

t.test("a consumed press does not reach actions", function(stage)
  input.bind("jump", "space")
  local menu = stage:spawn { listener = { names = { "keypressed" }, consumes = true } }
  feed("keypressed", "space")
  t.step()
  t.equal({ status("jump"), cs.keyboard.is_down("space") }, { { false, false, false }, true })
  menu:destroy()
  feed("keyreleased", "space")
  tap("space")
  t.step()
  t.equal(input.press_count("jump"), 1)
end)

t.test("repeats reach scripts only when asked for, and are never presses", function(stage)
  local log = log_events(stage, "keypressed")
  feed("keypressed", "k")
  feed("keypressed", "k", "k", true)
  t.step()
  cs.keyboard.set_key_repeat(true)
  feed("keypressed", "k", "k", true)
  t.step()
  cs.keyboard.set_key_repeat(false)
  t.equal({ log, cs.keyboard.pressed("k") }, { { "keypressed k k false", "keypressed k k true" }, false })
  feed("keyreleased", "k")
end)

t.test("rebinding is plain data, all or nothing, and the key that was held for it does not fire", function()
  input.bind("jump", "space")
  local saved = input.get_bindings()
  feed("keypressed", "j")
  t.step()
  input.bind("jump", input.any_pressed())
  t.equal({ input.get_bindings().jump, saved.jump, input.pressed("jump") }, { { "j" }, { "space" }, false })
  t.equal({ input.set_bindings { jump = { "k" }, zoom = { "pad:strat" } } },
    { nil, "\"zoom\": there is no pad control \"strat\"; did you mean 'start'?" })
  for _, damaged in ipairs { 5, { "jump" }, { jump = "k" }, { jump = { 1 } }, { jump = { "pad17:a" } } } do
    t.equal(input.set_bindings(damaged), nil)
  end
  t.equal(input.get_bindings().jump, { "j" })
  t.equal({ input.set_bindings(saved), input.down("jump") }, { true, false })
  feed("keyreleased", "j")
end)

t.test("a script's source takes the devices' place", function()
  local script = { { "keypressed", "q" }, {}, { "keyreleased", "q" } }
  input.set_source(function()
    return unpack(table.remove(script, 1) or {})
  end)
  t.step()
  t.equal(cs.keyboard.is_down("q"), true)
  t.step()
  t.equal(cs.keyboard.is_down("q"), false)
  input.set_source(nil)
end)

t.test("the mouse has a place in the world", function(stage)
  feed("mousemoved", 10, 20)
  t.step()
  t.equal({ cs.mouse.get_world_position() }, { 10, 20 })
  local eye = stage:spawn { transform = { x = 1000, rotation = 1 }, camera = { zoom = 2 } }
  local x, y = eye.camera:to_world(10, 20)
  t.near(cs.mouse.get_world_position(), x)
  t.near(select(2, cs.mouse.get_world_position()), y)
end)

t.test("wrong names and values are errors that name the nearest", function()
  t.raises(function() input.down("jmup") end, 'no action "jmup" is bound', "'jump'")
  t.raises(function() input.down() end, "no action nil")
  t.raises(function() input.bind("jump", "spcae") end, 'there is no key "spcae"', "'space'")
  t.raises(function() input.bind("jump", "muose:1") end, "'mouse'")
  t.raises(function() cs.keyboard.is_down("Space") end, "cs.keyboard.is_down", "'space'")
  t.raises(function() cs.keyboard.pressed(0 / 0) end, "there is no key NaN")
  t.raises(function() cs.mouse.is_down("left") end, "cs.mouse.is_down: button must be a whole number")
  t.raises(function() cs.gamepad.is_down(0, "a") end, "from 1 to 16")
  t.raises(function() cs.gamepad.get_axis(1, "left_x") end, "'leftx'")
  t.raises(function() cs.gamepad.rumble(1, 2) end, "from 0 to 1")
  t.raises(function() feed("keypress", "a") end, "'keypressed'")
  t.raises(function() feed("mousemoved", 0 / 0, 1) end, "mousemoved's x must be a finite number")
end)
