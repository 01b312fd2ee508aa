-- Lamplighter: a fox runs through the night to light three beacons.
-- This file leads from the title through the levels. Each is a map in maps/, whose objects spawn the files in blocks/.
local menus = require("menus")
require("sheets")

local MAPS = { "maps/meadow.tmx", "maps/marsh.tmx", "maps/summit.tmx" }

function component.init(component)
  cs.settings.load()
  cs.audio.music("sounds/theme.ogg", { fade = 1 })
  component:show_title()
end

---Replaces the level, along with the timers and menus that it owns.
function component.enter(component, definition, overrides)
  local block = component.block
  if block.scene then
    block.scene:destroy()
  end
  return block:spawn(definition, overrides)
end

function component.show_title(component)
  local scene = component:enter("title")
  scene.hero:remove("fox")
  scene.post.lamp:light()
  menus.title(scene, cs.save.read("game") ~= nil)
end

---@param number integer
---@param embers integer those found so far
function component.start_level(component, number, embers)
  component:enter("level", { tilemap = { map = MAPS[number] }, level = { number = number, embers = embers } })
end

function component.continue(component)
  local saved = cs.save.read("game")
  if saved then
    component:enter(saved)
  else
    component:start_level(1, 0)
  end
end

function component.finish_level(component)
  local level = component.block.scene.level
  if level.number < #MAPS then
    component:start_level(level.number + 1, level.embers)
  else
    print(("Won with %d embers"):format(level.embers))
    cs.save.delete("game")
    menus.won(level.block, level.embers)
  end
end
