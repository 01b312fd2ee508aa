local games = require("games")
local shell = require("shell")
local t = require("cases")
local workshop = require("workshop")

local YARD, edit = workshop.YARD, workshop.edit

t.test("a drag moves a block to the grid, or freely with Ctrl, or along one axis with Shift", function()
  t.contains(edit "maker.drag(170, 250, 207, 300)", '"name": "box", "transform": {"x": 192, "y": 288}')
  t.contains(edit "maker.holding('ctrl', maker.drag, 170, 250, 207, 300)", '{"x": 197, "y": 290}')
  t.contains(edit "maker.set('grid', 50) maker.drag(170, 250, 207, 300) maker.press('left')", '{"x": 150, "y": 300}')
  t.contains(edit [[
    maker.click(160, 240)
    local x, y = maker.to_window(170, 250)
    maker.send_at("mousepressed", x, y, 1)
    hands.hold("lshift", true)
    x, y = maker.to_window(270, 270)
    maker.send_at("mousereleased", x, y, 1)
    hands.release_all()]], '{"x": 256, "y": 240}')
end)

t.test("handles turn a block by 15 degrees, and scale it to the grid", function()
  t.contains(edit [[
    maker.click(480, 240)
    maker.drag(512, 272, 546, 287)]], '"scale_x": 2, "scale_y": 1.5}')
  t.contains(edit [[
    maker.click(480, 240)
    local x, y = maker.to_window(480, 208)
    maker.drag_in_window(x, y - 24, maker.to_window(580, 143))]], '"rotation": 0.7854}')
end)

t.test("panning and zooming change what is under the pointer, and not the level", function()
  t.equal(edit [[
    local x, y = maker.to_window(160, 240)
    local span = maker.to_window(480, 240) - x
    maker.drag_in_window(x, y, x + 40, y - 30, 2)
    hands.send("wheelmoved", 0, -2)
    hands.wait()
    t.near(maker.to_window(160, 240), x + 40, 0.01)
    t.near(maker.to_window(480, 240), x + 40 + span / 1.44, 0.01)
    maker.drag_in_window(x + 40, y - 30, x + 40, y - 30)
    t.equal(maker.selected().name, "box")]], YARD)
end)

t.test("a prefab is placed as a reference, and its named parts are overridden", function()
  t.contains(edit [[
    maker.place("crate", 322, 398)
    maker.press("escape")
    maker.click(320, 352, 2)
    maker.set("collider.width", 10)]], '"prefab": "crate",\n        "transform": {"x": 320, "y": 400},',
    '{"name": "lid", "collider": {"width": 10}}')
end)

t.test("components are added and removed, a prefab's too", function()
  t.contains(edit [[
    maker.click(160, 240)
    maker.push("collider.remove")
    maker.push("add_component")
    maker.enter("spin")
    maker.set("spinner.tint", "#102030")
    maker.push("spinner.target.choose")
    maker.click(480, 240)
    t.equal(maker.selected().spinner.target.name, "fan")]], '"collider": false', '"tint": "#102030"')
end)

t.test("copies get free names and refer to each other, and references go with what is deleted", function()
  local text = edit [[
    maker.drag(20, 100, 620, 400)
    maker.press("ctrl+d")
    local level = components.level
    t.equal({ level.fan2.spinner.target, level.fan.spinner.target }, { level.box2, level.box })
    maker.press("escape")
    maker.click(130, 210)
    maker.press("delete")]]
  t.contains(text, '"name": "box2", "transform": {"x": 176, "y": 256}', '"spinner": {}')
  t.lacks(text, '"box"')
end)

t.test("a block that is given another parent keeps its place", function()
  t.contains(edit [[
    maker.click(480, 240)
    maker.set("block.parent", "/level/box")
    t.equal({ components.level.box.fan.transform:get_world_position() }, { 480, 240 })
    maker.press("escape")
    maker.click(160, 240)
    maker.set("block.parent", "/level/box/fan")
    t.contains(maker.last_message(), "inside itself")]], '{"name": "fan", "transform": {"x": 320}')
end)

t.test("an edit that can't be made changes nothing", function()
  t.equal(edit [[
    maker.place("yard", 320, 400)
    t.contains(maker.last_message(), "can't hold itself")
    maker.click(160, 192, 2)
    maker.press("delete")
    t.contains(maker.last_message(), "part of a prefab")
    maker.set("collider.width", -1)
    t.equal({ maker.find("undo").enabled, #components.level.children }, { false, 2 })]], YARD)
end)

t.test("deleting a block ends the picking of its parent", function()
  t.lacks(edit [[
    maker.click(480, 240)
    maker.push("block.parent.choose")
    maker.press("delete")
    maker.click(160, 240)
    t.equal(maker.selected().name, "box")]], "fan")
end)

t.test("playing and stopping returns to the edited state, and leaving to the game as it was", function()
  workshop.run [[
    local running = components.level
    maker.press("f2")
    local turns = running.fan.spinner.turns
    maker.click(480, 240)
    maker.set("spinner.speed", 3)
    t.equal(maker.selected().spinner.turns, nil)
    maker.press("f5")
    hands.wait(10)
    assert(components.level.fan.transform.rotation > 0.4 and components.main.level == components.level)
    components.level.box:destroy()
    components.main.score = 5
    components:spawn { name = "litter" }
    maker.press("f5")
    local fan = maker.selected()
    t.equal({ fan.transform.rotation, fan.spinner.speed, fan.spinner.target.name }, { 0, 3, "box" })
    t.equal({ components.main.score, components.litter, running.fan.spinner.turns }, { 0, nil, turns })
    maker.press("ctrl+z", "f2")
    t.equal({ components.level, components.main.level, cs.debug.stats().blocks }, { running, running, 5 })
    assert(running.fan.spinner.turns > turns)]]
end)

t.test("a level of the puzzle is played into the next, and stopping still returns to it", function()
  workshop.run([[
    local player = require("players.puzzle")
    player.start()
    maker.press("f2")
    local count = cs.debug.stats().blocks
    maker.press("f5")
    repeat player.act() until components.main.number == 2
    maker.press("f5")
    t.equal({ components.scene.level.title, components.main.number }, { "1. First fall", 1 })
    t.equal(cs.debug.stats().blocks, count)
    maker.press("f2")
    repeat player.act() until components.main.number == 2]], nil, "assets/examples/puzzle")
end)

t.test("it asks before edits are dropped by leaving, closing, opening or quitting", function()
  local folder = workshop.run [[
    maker.press("f2", "n")
    for _, leave in ipairs {
      function() maker.press("f2") end,
      function() maker.press("f1") end,
      function() maker.press("ctrl+o") maker.enter("yard") end,
      function() hands.send("quit") hands.wait(3) end,
    } do
      leave()
      maker.find("blocks/yard.json has unsaved edits.")
      maker.push("Cancel")
      t.equal(#components.level.children, 3)
    end
    maker.press("f2")
    maker.push("Discard")
    t.equal(#components.level.children, 2)]]
  t.equal(shell.read(folder .. "/blocks/yard.json"), YARD)
  t.equal(shell.lines("ls " .. folder .. "/blocks"), { "crate.lua", "yard.json" })
end)

t.test("edits that nobody can be asked about go to a file beside the level", function()
  local folder, result = workshop.run 'maker.press("f2") maker.place("crate", 32, 64)'
  t.contains(result.err, "blocks/yard.unsaved.json")
  t.contains(shell.read(folder .. "/blocks/yard.unsaved.json"), '{"x": 32, "y": 64}')
  t.equal(shell.read(folder .. "/blocks/yard.json"), YARD)
end)

t.test("it never writes over a hand-written file, nor outside blocks/", function()
  local by_hand = YARD:gsub('  "editor": true,\n', "")
  local folder = workshop.run([[
    maker.press("f2", "n", "ctrl+s")
    for _, name in ipairs { "yard", "crate", "Crate", "../main", "", "a:b", "mine/second" } do
      maker.find("answer")
      maker.enter(name)
    end
    t.equal(maker.last_message(), "Saved blocks/mine/second.json")]], { ["blocks/yard.json"] = by_hand })
  t.equal(shell.read(folder .. "/blocks/yard.json"), by_hand)
  t.equal(shell.lines(("cd %s; find . -name '*.json' | sort"):format(folder)),
    { "./blocks/mine/second.json", "./blocks/yard.json" })
end)

t.test("it asks before it replaces a file that has changed meanwhile", function()
  local changed = YARD:gsub("160", "16")
  local folder = workshop.copy { ["changed.json"] = changed }
  t.succeeds(games.run { workshop.prepare(folder, ([[
    maker.press("f2", "n")
    os.rename("%s/changed.json", "%s/blocks/yard.json")
    maker.press("ctrl+s")
    maker.find("blocks/yard.json has changed since it was opened.")
    maker.push("Cancel")]]):format(folder, folder)) })
  t.equal(shell.read(folder .. "/blocks/yard.json"), changed)
end)

t.test("a subtree is saved as a prefab, from a level or from the paused game", function()
  workshop.run [[
    maker.press("f1", "f6")
    components.level.fan.spinner.label = "live"
    maker.click_row(2)
    maker.press("ctrl+e")
    maker.enter("snapshot")
    local copy = components:spawn("snapshot")
    t.equal({ copy.fan.spinner.label, copy.fan.spinner.target, copy.box.lid.transform.y }, { "live", copy.box, -48 })
    copy:destroy()
    maker.press("f2")
    maker.click(480, 240)
    maker.press("ctrl+e")
    t.contains(maker.last_message(), "'target' refers to a block outside")
    maker.set("spinner.target", "")
    maker.set("spinner.speed", 2)
    maker.press("ctrl+e")
    maker.enter("fast")
    maker.place("fast", 320, 400)
    t.equal({ maker.selected().spinner.speed, maker.selected().transform.x }, { 2, 320 })
    maker.press("ctrl+s")]]
end)

t.test("a level with a byte order mark and CRLF is edited like a clean one", function()
  t.equal(edit("maker.press('n')", { ["blocks/yard.json"] = "\239\187\191" .. YARD:gsub("\n", "\r\n") }),
    edit "maker.press('n')")
end)

t.test("a damaged level is refused with its name, and the open one stays", function()
  edit([[
    maker.press("ctrl+o")
    maker.enter("torn")
    t.contains(maker.last_message(), "blocks/torn.json")
    maker.press("ctrl+o")
    maker.enter("wrong")
    t.contains(maker.last_message(), "blocks/wrong.json", "spiner")
    t.equal(components.level.box.transform.x, 160)]],
    { ["blocks/torn.json"] = YARD:sub(1, 90), ["blocks/wrong.json"] = YARD:gsub("spinner", "spiner") })
end)

t.test("a mistake in a level's overrides names the level as well as the prefab", function()
  t.fails(t.play(workshop.copy { ["blocks/yard.json"] = YARD:gsub('"x": 160', '"z": 160') }),
    "blocks/crate.lua, or its overrides in blocks/yard.json")
end)

t.test("saving an untouched level gives the same file", function()
  t.equal(edit "", YARD)
  local puzzle = "assets/examples/puzzle"
  local folder = workshop.run([[
    maker.press("f2")
    for _, name in ipairs(maker.engine("editor.level.storage").list("json")) do
      maker.press("ctrl+o")
      maker.enter(name)
      maker.press("ctrl+s")
      t.equal(maker.last_message(), "Saved blocks/" .. name .. ".json")
    end]], nil, puzzle)
  shell.must(shell.join { "diff", "-r", puzzle .. "/blocks", folder .. "/blocks" })
end)

for seed = 1, 2 do
  t.test(("random work %d can all be undone and redone, and what shows is what is saved"):format(seed), function()
    edit(("require('players.tinkerer')(%d, 250)"):format(seed))
  end)
end
