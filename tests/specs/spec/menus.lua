local t = require("lib.spec")

local ui = cs.ui

cs.window.set_screen_size(400, 300)

local function feed(...)
  cs.input.feed(...)
  t.step()
end

-- Each name may be a chord, such as "lshift+tab".
local function tap(names)
  for chord in names:gmatch("%S+") do
    for _, event in ipairs { "keypressed", "keyreleased" } do
      for key in chord:gmatch("[^+]+") do
        cs.input.feed(event, key)
      end
    end
  end
  t.step()
end

local function push(names)
  for button in names:gmatch("%S+") do
    cs.input.feed("gamepadpressed", 1, button)
    cs.input.feed("gamepadreleased", 1, button)
  end
  t.step()
end

-- A point of a widget, by its shares of the width and the height.
local function point(widget, across, down)
  local x, y, width, height = widget:get_rect()
  return x + width * (across or 0.5), y + height * (down or 0.5)
end

local function click(x, y, presses)
  cs.input.feed("mousepressed", x, y, 1, false, presses)
  feed("mousereleased", x, y)
end

local function new_log()
  local log = {}
  return log, function(value)
    log[#log + 1] = type(value) == "table" and value.text or value
  end
end

local function buttons(names, on_press)
  local list = {}
  for name in names:gmatch("%S+") do
    list[#list + 1] = ui.button { name = name, text = name, on_press = on_press }
  end
  return list
end

local function numbers(count)
  local list = {}
  for index = 1, count do
    list[index] = index
  end
  return list
end

t.test("widgets are laid out in columns and rows, and again when they change", function(stage)
  local label, first, second = ui.label "short", ui.button { width = 100 }, ui.button { height = 50 }
  local menu = ui.open(stage, { width = 300, anchor = "top_right", offset_x = -10, spacing = 4,
    theme = { padding = 5 }, label, false, ui.row { spacing = 10, first, second } })
  local line = select(4, label:get_rect())
  t.equal({ menu:get_rect() }, { 90, 0, 300, 74 + line })
  t.equal({ second:get_rect() }, { 210, 14 + line, 170, 50 })
  t.near(select(2, point(first)), 39 + line, 1)
  label.text = ("long "):rep(9)
  t.near(select(4, label:get_rect()), 2 * line, 1)
  label.visible, first.visible = false, false
  t.equal({ { second:get_rect() }, label:get_rect() }, { { 100, 10, 280, 50 } })
end)

t.test("arrows follow the layout, pass over what can't be used, and wrap", function(stage)
  local log, note = new_log()
  ui.open(stage, { on_focus = note, ui.label "title", ui.row(buttons("a b c")), ui.button { enabled = false },
    ui.column { visible = false, ui.button "hidden" }, ui.row(buttons("d e f")), ui.button "g" })
  tap("right down right right up up down tab lshift+tab lshift+tab")
  t.equal(table.concat(log, " "), "b e f d a g a b a g")
end)

t.test("each control works by keys, by a gamepad and by the mouse, while paused", function(stage)
  local log, note = new_log()
  local menu = ui.open(stage, { pauses = true, ui.button { name = "go", text = "go", on_press = note },
    ui.toggle { name = "on", on_change = note }, ui.slider { name = "level", step = 0.1, on_change = note },
    ui.choice { name = "mode", items = { "a", "b", "c" }, on_change = note } })
  t.equal(cs.timing.is_paused(), true)
  tap("return down space down left right right right down left return")
  push("rightshoulder a dpdown a dpdown dpleft dpleft dpleft dpdown dpright")
  t.equal(log, { "go", true, 0.1, 0.2, 0.3, 3, 1, "go", false, 0.2, 0.1, 0, 2 })
  click(point(menu:find("go")))
  click(point(menu:find("on")))
  click(point(menu:find("mode"), 0.05))
  feed("mousepressed", point(menu:find("level"), 0.41))
  feed("mousemoved", 1e9, -5)
  feed("mousereleased", 0, 0)
  feed("mousemoved", 0, 0)
  menu:find("on").value = false
  t.equal({ unpack(log, 14) }, { "go", true, 1, 0.5, 1 })
  menu:close()
  t.equal(cs.timing.is_paused(), false)
end)

t.test("a click needs its press and its release on the same usable widget", function(stage)
  local log, note = new_log()
  local menu = ui.open(stage, buttons("a b", note))
  local a, b = menu:find("a"), menu:find("b")
  feed("mousepressed", point(a))
  feed("mousereleased", point(b))
  feed("mousepressed", point(b))
  b.enabled = false
  feed("mousereleased", point(b))
  feed("keypressed", "return", "return", true)
  t.equal({ log, menu:get_focus() }, { {}, a })
end)

t.test("a held direction repeats on a pad, and a stick must come back before it counts again", function(stage)
  local list = ui.list { items = numbers(100) }
  ui.open(stage, { list })
  for _, value in ipairs { 0.3, 0.7, 0.9, 0.5, 0.7, 0.1, 0.8 } do
    feed("gamepadaxis", 1, "lefty", value)
  end
  t.equal(list.value, 2)
  t.step(20)
  t.equal(list.value, 2)
  t.step(30)
  feed("gamepadaxis", 1, "lefty", 0)
  local reached = list.value
  t.step(30)
  assert(reached >= 7 and reached <= 9 and list.value == reached, reached)
end)

t.test("a list selects, scrolls and presses, and follows its table", function(stage)
  local log, note = new_log()
  local items, after = numbers(100000), ui.button "after"
  local list = ui.list { items = items, rows = 4, on_press = note }
  local menu = ui.open(stage, { list, after })
  tap("return down down pagedown return end up return")
  click(point(list, 0.5, 0.1))
  t.equal({ log, list.value }, { { 5, 99999 }, 99997 })
  list.value = 1
  feed("mousemoved", point(list))
  feed("wheelmoved", 0, -1e300)
  click(point(list, 0.5, 0.9))
  t.equal(list.value, 100000)
  feed("mousepressed", point(list, 0.99, 0.95))
  feed("mousemoved", 0, 0)
  feed("mousereleased", 0, 0)
  local x, y = point(list, 0.5, 0.3)
  click(x, y)
  click(x, y, 2)
  t.equal(log[3], 2)
  for index = #items, 2, -1 do
    items[index] = nil
  end
  tap("return down")
  t.equal({ #log, menu:get_focus() }, { 3, after })
end)

t.test("a menu taller than the screen scrolls to its focus, and by the wheel", function(stage)
  local menu = ui.open(stage, { ui.label "title", ui.column(buttons("a b c d e f g h i j k l m n o p")) })
  local top = select(2, menu:find("a"):get_rect())
  tap("up")
  local _, y, _, height = menu:find("p"):get_rect()
  assert(y > 200 and y + height <= 300, y)
  tap("down")
  t.equal(select(2, menu:find("a"):get_rect()), top)
  feed("mousemoved", 200, 150)
  feed("wheelmoved", 0, -1)
  assert(select(2, menu:find("a"):get_rect()) < top)
end)

t.test("arrows scroll a menu that has nothing to focus", function(stage)
  local label = ui.label(("line\n"):rep(100))
  ui.open(stage, { label })
  local top = select(2, label:get_rect())
  push("dpdown dpdown dpup")
  t.equal(select(2, label:get_rect()), top - 30)
end)

t.test("a change of theme shows at once, and a menu's own comes first", function(stage)
  local plain = ui.open(stage, { width = 100, height = 100 })
  local own = ui.open(stage, { theme = { padding = 1 } })
  local label = plain:add(ui.label "a")
  ui.set_theme { padding = 10 }
  t.equal({ (label:get_rect()), select(4, own:get_rect()), ui.get_theme().padding }, { 170, 4, 10 })
  ui.set_theme(nil)
  t.equal({ (label:get_rect()), select(4, own:get_rect()) }, { 166, 4 })
  own.theme.padding = 3
  t.equal(select(4, own:get_rect()), 12)
end)

t.test("a field edits whole characters, words and selections", function(stage)
  local log, note = new_log()
  local field = ui.field { value = "añ€", max_length = 12, on_submit = note }
  ui.open(stage, { field })
  local function edit(keys, text)
    tap(keys)
    feed("textinput", text or "")
    return field.value
  end
  t.equal(edit("left backspace", "😀"), "a😀€")
  t.equal(edit("delete home delete end", " two\n words and more"), "😀 two words ")
  t.equal(edit("lctrl+backspace lctrl+left lshift+right lshift+right", "g"), "😀 go ")
  t.equal(edit("lctrl+a left", ">"), ">😀 go ")
  t.equal(edit("lctrl+a", "x"), "x")
  field.value, field.allowed = "12", "%d"
  t.equal(edit("space", "3a4"), "1234")
  click(point(field, 0.01))
  t.equal(edit("", "0"), "01234")
  feed("textedited", "k")
  t.equal(edit("delete return"), "01234")
  tap("return")
  t.equal(log, { "01234" })
end)

t.test("a gamepad fills in a field from a keyboard on the screen", function(stage)
  local log, note = new_log()
  local menu = ui.open(stage, { ui.field { on_submit = note } })
  push("a a dpdown dpright a a dpup dpup a dpdown dpdown a")
  t.equal(menu:get_focus().value, "1wwQ")
  push("dpup dpup dpright dpright a dpright a")
  t.equal({ log, ui.get_top() }, { { "1ww" }, menu })
  push("a")
  menu:close()
  t.equal(ui.get_top(), nil)
end)

t.test("what a menu takes reaches no action, and the rest does", function(stage)
  cs.input.bind("act", "space", "q", "escape", "mouse:1", "pad:a", "touch:any")
  local function reaches(action, ...)
    action(...)
    return cs.input.pressed("act")
  end
  local field, log, note = ui.field {}, new_log()
  local menu = ui.open(stage, { ui.button { text = "b", on_press = note }, field })
  t.equal({ reaches(tap, "space"), reaches(push, "a"), reaches(click, 0, 0), reaches(tap, "q") },
    { false, false, false, true })
  t.equal(reaches(tap, "escape"), true)
  t.equal(reaches(feed, "touchpressed", 1, 0, 0), false)
  feed("touchreleased", 1, 0, 0)
  menu.modal = false
  t.equal({ reaches(click, 0, 0), reaches(tap, "space"), reaches(click, point(field)), reaches(tap, "q") },
    { true, true, false, false })
  t.equal({ reaches(tap, "escape"), reaches(tap, "q"), #log }, { false, true, 2 })
end)

t.test("only the top menu gets input, and the letter of the key that opened it is not typed", function(stage)
  local log, note = new_log()
  local field = ui.field {}
  local lower = ui.open(stage, { ui.button { text = "more", on_press = function(button)
    note(button)
    ui.open(stage, { anchor = "top", on_back = ui.close, on_close = function() note("closed") end, field })
  end } })
  cs.input.feed("keypressed", "space")
  cs.input.feed("textinput", " ")
  feed("keyreleased", "space")
  click(point(lower))
  feed("textinput", "x")
  tap("escape")
  t.equal({ log, field.value, field:is_open(), ui.get_top() }, { { "more", "closed" }, "x", false, lower })
end)

t.test("a menu follows its owner, and actions may take it apart", function(stage)
  local block = stage:spawn { spinner = { speed = 2 } }
  local menu = ui.open(block.spinner, { pauses = true, ui.button { on_press = "reverse" },
    ui.button { on_press = function(button) button:remove() end } })
  tap("down return return")
  block.enabled = false
  tap("return")
  t.equal(block.spinner.speed, -2)
  block:remove("spinner")
  t.step()
  t.equal({ menu:is_open(), cs.timing.is_paused() }, { false, false })
end)

t.test("no run of events and changes breaks a menu", function(stage)
  math.randomseed(3)
  local all = {}
  local function pick(list) return list[math.random(#list)] end
  local function meddle()
    local target = pick(all)
    pick {
      function() target.visible = math.random() < 0.8 end,
      function() target.enabled = math.random() < 0.8 end,
      function() target[pick { "width", "height" }] = pick { 0, 1, 40, 90, 1e6 } end,
      function() pcall(pick(all).add, pick(all), target) end,
      function() target:focus() end,
      function() return math.random() < 0.1 and target:close() end,
    }()
  end
  for _ = 1, 30 do
    all = { ui.label "some words", ui.button { on_press = meddle }, ui.toggle { on_change = meddle },
      ui.slider { min = pick { 0, 1, 2 }, on_change = meddle }, ui.choice { items = numbers(2), on_change = meddle },
      ui.field { value = "\128é\255", on_change = meddle, on_submit = meddle }, ui.list {}, ui.choice {},
      ui.list { items = numbers(9), rows = 2, on_change = meddle }, ui.row {}, ui.column { height = 60 } }
    local block = stage:spawn {}
    all[#all + 1] = ui.open(block, { modal = math.random() < 0.7, on_focus = meddle, unpack(all) })
    for _ = 1, 10 do
      meddle()
      for _ = 1, 20 do
        local x, y = math.random(30, 370), math.random(300)
        cs.input.feed(unpack(pick {
          { "mousepressed", x, y, 1, false, math.random(2) }, { "mousereleased", x, y }, { "mousemoved", x, y },
          { "wheelmoved", 0, math.random(-2, 2) }, { "textinput", "ö" },
          { "keypressed", pick { "up", "down", "left", "right", "tab", "return", "pagedown", "end", "backspace" } },
          { "gamepadpressed", 1, pick { "a", "b", "rightshoulder" } },
        }))
      end
      t.step()
      local focused = all[#all]:get_focus()
      assert(not focused or (focused.visible and focused.enabled and focused:is_open()))
    end
    block:destroy()
  end
  feed("focus", false)
  feed("focus", true)
  t.equal(ui.get_top(), nil)
end)

t.test("a binding takes the next press for its device, and swaps with the action that had it", function(stage)
  cs.input.bind("leap", "space", "z", "pad:a")
  cs.input.bind("duck", "lshift", "pad:lefty+")
  local log, note = new_log()
  local menu = ui.open(stage, {
    on_back = ui.close,
    ui.binding { action = "leap", on_change = note }, ui.binding { action = "duck", on_change = note },
  })
  local function bindings()
    return { cs.input.get_bindings().leap, cs.input.get_bindings().duck }
  end
  tap("return")
  tap("escape")
  t.equal({ menu:is_open(), log }, { true, {} })
  tap("return")
  tap("lshift")
  t.equal(bindings(), { { "lshift", "pad:a" }, { "space", "pad:lefty+" } })
  t.equal({ cs.input.describe("leap"), cs.input.pressed("leap") }, { { "Left Shift" }, false })
  push("a")
  feed("gamepadaxis", 1, "lefty", 1)
  feed("gamepadaxis", 1, "lefty", 0)
  t.equal(bindings(), { { "pad:lefty+", "lshift" }, { "space", "pad:a" } })
  t.equal({ cs.input.describe("leap"), menu:get_focus().action }, { { "Left stick down" }, "leap" })
  click(point(menu:get_focus()))
  click(point(menu:get_focus()))
  tap("down")
  t.equal({ log, menu:get_focus().action }, { { "lshift", "pad:lefty+", "mouse:1" }, "duck" })
  t.raises(function() menu:add(ui.binding { action = "lep" }):get_rect() end, "binding.action", "mean 'leap'")
end)

t.test("mistakes are errors at the caller's line", function(stage)
  local column = ui.column { ui.row { name = "inner" } }
  t.raises(function() ui.button { txet = "a" } end, "spec/menus.lua:", "a button has no property", "mean 'text'")
  t.raises(function() ui.slider {}.value = 0 / 0 end, "slider.value must be a finite number")
  t.raises(function() return column.vsible end, "mean 'visible'")
  t.raises(function() ui.open(stage, { ui.button { on_press = "destory" } }) end, "button.on_press", "mean 'destroy'")
  t.raises(function() ui.open(stage, { "Play" }) end, 'expected a widget, such as cs.ui.button makes, not "Play"')
  t.raises(function() ui.open { ui.label "a" } end, "expected a component or a block first")
  t.raises(function() column:find("inner"):add(column) end, "inside itself")
  t.raises(function() ui.field { allowed = "[" } end, "a Lua pattern")
  t.raises(function() ui.set_theme { acent = "#ffffff" } end, "mean 'accent'")
  t.equal(ui.get_top(), nil)
  t.raises(function()
    for _ = 0, 1000 do
      ui.open(stage, {})
    end
  end, "limit of 1000 menus")
end)
