local games = require("games")
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")
local workshop = require("workshop")

local function test(name, script, files)
  t.test(name, function() workshop.run(script, files) end)
end

test("while it is closed it is out of the loop, and takes only its three keys", [[
  maker.press("a", "f4", "f5", "f6", "f12", "escape")
  t.equal(components.main.heard, { "a", "f4", "f5", "f6", "f12", "escape" })
  t.equal(components.level.fan.spinner.turns, cs.timing.step_count - 1)
  maker.press("f1", "f1")
  t.equal({ maker.engine("core.game").driver, maker.engine("core.drawing").overlay }, {})]])

test("while it is open the game keeps its keys and its clicks, except those for a panel", [[
  maker.press("f1", "g", "p", "delete", "escape")
  maker.click(320, 100)
  maker.push("search")
  maker.press("x", "f1", "y")
  t.equal(components.main.heard, { "g", "p", "delete", "escape", "click", "y" })
  t.equal({ cs.window.get_size() }, { 640, 480 })]])

t.test("a fused game has no editor, and an archive has one only with --inspect", function()
  local game = workshop.prepare(workshop.copy(), 'maker.press("f1", "f2", "f3") print(#components.main.heard)')
  local archive, program = t.folder() .. "/game.cgame", t.folder() .. "/game"
  t.succeeds(t.cgame { "build", game, "-o", archive })
  t.succeeds(t.cgame { "fuse", game, "-o", program })
  t.equal(t.succeeds(games.run { program = program }), "3\nfinished\n")
  t.fails_with(2, games.run { program = program, "--inspect" }, "--inspect")
  t.equal(t.succeeds(games.run { archive }), "3\nfinished\n")
  t.equal(t.succeeds(games.run { archive, "--inspect" }), "0\nfinished\n")
end)

test("it pauses the game, and runs single steps", [[
  local spinner = components.level.fan.spinner
  maker.press("f1", "f6")
  local turns = spinner.turns
  hands.wait(5)
  t.equal(spinner.turns, turns)
  maker.press("f7", "f7")
  maker.push("step")
  t.equal(spinner.turns, turns + 3)
  maker.press("f1")
  assert(spinner.turns > turns + 3)]])

test("the inspector writes properties of each type, of C and of Lua, and a script's other fields", [[
  local fan = components.level.fan
  maker.press("f1")
  maker.holding("ctrl", maker.click, 480, 240)
  t.equal(maker.selected(), fan)
  maker.press("f6")
  for label, text in cg.sorted_pairs {
    ["transform.x"] = "2 * 250", ["spinner.label"] = '=日本 "x"', ["spinner.tint"] = "#ff0000",
    ["spinner.offset"] = "3, 4", ["spinner.stops"] = "{ 5, far = 'yes' }", ["spinner.turns"] = "-1",
    ["spinner.target"] = "/level/box/lid", ["collider.hits"] = "'a', 'b'", ["block.name"] = "rotor",
  } do
    maker.set(label, text)
  end
  maker.push("spinner.is_fast")
  maker.push("spinner.mood")
  local spinner = fan.spinner
  t.equal({ fan.transform.x, fan.collider.hits[2], fan.name }, { 500, "b", "rotor" })
  t.equal({ spinner.label, spinner.tint, spinner.offset, spinner.stops, spinner.turns, spinner.target },
    { '=日本 "x"', cg.color(1, 0, 0), cg.vec2(3, 4), { 5, far = "yes" }, -1, components.level.box.lid })
  t.equal({ spinner.is_fast, spinner.mood }, { true, "wild" })]])

test("a table's text reads back as the same table", [[
  local spinner, stops = components.level.fan.spinner, { [0] = "a", [2] = "b", ["end"] = 3, far = { 4, 5 } }
  spinner.stops = stops
  maker.press("f1", "f6")
  maker.click(480, 240)
  maker.set("spinner.stops", maker.find("spinner.stops").value .. " ")
  assert(spinner.stops ~= stops, maker.last_message())
  t.equal(spinner.stops, stops)]])

test("the inspector has a row for each property of each built-in kind", [[
  maker.press("f1", "f6")
  maker.click(160, 240)
  local count = 0
  for name, kind in cg.sorted_pairs(maker.engine("core.kinds").by_name) do
    if not kind.roster and not components.level.box[name] then
      maker.push("add_component")
      maker.enter(name)
      for _, spec in ipairs(kind.properties) do
        count = count + (maker.find(spec.subject) and 1)
      end
      maker.push(name .. ".remove")
      t.equal(components.level.box[name], nil)
    end
  end
  assert(count > 50, count)]])

test("a wrong value is refused with its reason, and Escape drops what was typed", [[
  maker.press("f1", "f6")
  maker.click(480, 240)
  for text, reason in cg.sorted_pairs { ["'far'"] = "number", ["1 +"] = "can't read", ["0/0"] = "transform.x" } do
    maker.set("transform.x", text)
    t.contains(maker.last_message(), reason)
  end
  maker.set("block.name", "box")
  t.contains(maker.last_message(), "box")
  maker.push("transform.x")
  hands.send("textinput", "7")
  maker.press("escape")
  t.equal({ components.level.fan.transform.x, maker.find("transform.x").value }, { 480, "480" })]])

test("the tree lists the blocks, finds them, and lets go of one that is destroyed", [[
  maker.press("f1")
  maker.click_row(2)
  t.equal(maker.selected(), components.level)
  maker.set("search", "LID c")
  maker.click_row(1)
  t.equal(maker.selected(), components.level.box.lid)
  components.level.box:destroy()
  hands.wait(10)
  t.equal({ maker.find("path").text, #maker.find("tree").items }, { "No block is selected.", 0 })]])

test("the console runs, completes and recalls lines, and shows what the game prints", [[
  maker.press("f1", "f6")
  maker.click(480, 240)
  maker.press("f4")
  maker.enter("far = 7")
  maker.enter("block.spinner.speed = far")
  maker.enter("block.spinner.speed, { a = 'b' }")
  t.equal({ maker.last_message(), rawget(_G, "far") }, { '7, {a = "b"}' })
  maker.enter("error('wrong')")
  t.contains(maker.last_message(), "wrong")
  maker.press("up", "up", "up", "down")
  t.equal(maker.find("console").value, "block.spinner.speed, { a = 'b' }")
  maker.press("ctrl+a")
  hands.send("textinput", "components.level.fan.spi")
  maker.press("tab")
  t.equal(maker.find("console").value, "components.level.fan.spinner")
  print("said", 1)
  t.equal(maker.last_message(), "said\t1")]])

test("what is typed in the same frame as F4 reaches the console", [[
  maker.press("f2")
  hands.send("keypressed", "f4")
  hands.send("keypressed", "n")
  hands.send("textinput", "n")
  hands.wait(2)
  t.equal({ maker.find("console").value, #components.level.children }, { "n", 2 })]])

test("an error in the game pauses it and goes to the console", [[
  local spinner = components.level.fan.spinner
  maker.press("f1")
  spinner.turns = nil
  hands.wait(3)
  t.contains(maker.last_message(), "components/spinner.lua:12")
  maker.press("f4")
  maker.enter("components.level.fan.spinner.turns = 0")
  maker.press("f6")
  assert(spinner.turns > 0)]])

test("the tabs list the globals, and follow the count of blocks up and down", [[
  _G.lives = { 3 }
  maker.press("f1")
  maker.push("Globals")
  t.equal(maker.find("globals").items, { { "lives", "{3}" } })
  maker.push("Stats")
  local function count_blocks()
    hands.wait(7)
    return maker.find("counts").items[1][2]
  end
  local second = components:spawn("yard")
  t.equal(count_blocks(), "9")
  second:destroy()
  t.equal(count_blocks(), "5")]])

t.test("the profiler's tab names the kinds, and exports a trace", function()
  local _, result = workshop.run [[
    maker.press("f1")
    maker.push("Profiler")
    hands.wait(20)
    local instances = {}
    for _, item in ipairs(maker.find("profile").items) do
      instances[item[1] ] = item[3]
    end
    t.equal({ instances.spinner, instances.editor }, { "1" })
    maker.push("trace")
    print(maker.last_message())]]
  t.contains(shell.read(result.out:match("Wrote ([^\n]+)")), "traceEvents", '"spinner"')
end)

test("the profiler's tab has room for a kind's name in a small window", [[
  local paint, room = maker.engine("systems.ui.paint"), {}
  local line = paint.line
  function paint.line(style, color, text, x, y, width, align)
    room[text] = width
    line(style, color, text, x, y, width, align)
  end
  maker.press("f1")
  cs.window.set_size(800, 600)
  hands.wait(10)
  maker.push("Profiler")
  hands.wait(10)
  assert(room["Kind or system"] >= 120, room["Kind or system"])]])

t.test("colliders are outlined, and the meter shows over the game", function()
  local function shoot(keys)
    local game = workshop.prepare(workshop.copy(), ([[
      maker.press(%s)
      print(maker.to_window(160, 272))]]):format(keys))
    local picture, result = pictures.screenshot(game, 30)
    local x, y = result.out:match("(%d+)%S*\t(%d+)")
    return picture:color(x, y), picture:color(14, 14)
  end
  t.equal(shoot('"f1"'), "#000000")
  assert(shoot('"f1", "f8"') ~= "#000000")
  t.equal(select(2, shoot('"f3"')), "#1e222d")
  t.equal(select(2, shoot('"f3", "f3"')), "#000000")
end)
