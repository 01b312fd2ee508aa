-- Makes room for a level in the running game, plays it there, and puts the game back.
-- It takes the place and the name of the level that the game was running, which sleeps meanwhile.
local definitions = require("core.definitions")
local destroy = require("core.destroy")
local errors = require("core.errors")
local guard = require("editor.guard")
local level_file = require("core.saves.level")
local links = require("core.links")
local menus = require("systems.ui.menus")
local native = require("core.native")
local preview = require("editor.level.preview")
local rewind = require("editor.level.rewind")
local selection = require("editor.selection")
local session = require("editor.session")
local state = require("core.state")
local world = require("core.world")

local stage = {}

---The blocks that sleep, and their settings.
---@type { block: Block, name: string?, enabled: boolean, visible: boolean }[]
local sleepers = {}

---The running level that the edited one stands for.
---@type Block?
local home

---What `stop` needs.
---@type { name: string, selected: Address[], undo: fun(), was_paused: boolean, restore_menus: fun() }?
local test

---@param block Block
---@return string? name of the file in blocks/ that it was spawned from, if that is JSON
local function file_of(block)
  return block.alive and (links.origins[block] or ""):match("^blocks/(.*)%.json$") or nil
end

---The outermost block from a JSON file around the selection, or else the first that has children.
---@return Block? block
---@return string? name
function stage.find_running_level()
  local entry, found = selection.get_last(), nil
  local block = entry and entry.block
  while block do
    found, block = file_of(block) and block or found, block.parent
  end
  for id in world.each(world.ROOT) do
    found = found or native.block_first_child(id) ~= 0 and file_of(world.blocks[id]) and world.blocks[id] or nil
  end
  return found, found and file_of(found)
end

---With no level running, everything under the root sleeps.
function stage.enter()
  home, sleepers = stage.find_running_level(), {}
  preview.parent, preview.name = home and home.parent or world.blocks[world.ROOT], home and home.name
  for index, block in ipairs(home and { home } or world.fill_children(world.ROOT, {})) do
    sleepers[index] = { block = block, name = block.name, enabled = block.enabled, visible = block.visible }
    block.enabled, block.visible = false, false
  end
  if home then
    home.name = nil
  end
  guard.set("editing")
end

function stage.leave()
  preview.clear()
  guard.set(nil)
  session.level = nil
  for _, sleeper in ipairs(sleepers) do
    local block = sleeper.block
    if block.alive then
      block.name, block.enabled, block.visible = sleeper.name, sleeper.enabled, sleeper.visible
    end
  end
end

---Spawns the level as the game would, and lets the game run.
---@param level Level
function stage.play(level)
  definitions.substitute(level.name, level_file.define(level.json))
  local selected = preview.locate_selection()
  preview.clear()
  local undo, redirect = rewind.mark(preview.parent)
  test = {
    name = level.name, selected = selected, undo = undo, was_paused = state.is_paused,
    restore_menus = menus.set_aside(),
  }
  session.is_testing = true
  guard.set(nil)
  state.set_paused(false)
  local ok, failure = errors.attempt(function()
    redirect(home, preview.parent:spawn(level.name, { name = preview.name }))
  end)
  if not ok then
    stage.stop(level)
    errors.rethrow(failure)
  end
end

---@param level Level
function stage.stop(level)
  local ended = assert(test)
  session.try(ended.undo)
  session.try(ended.restore_menus)
  destroy.sweep()
  definitions.substitute(ended.name, nil)
  state.set_paused(ended.was_paused)
  test, session.is_testing = nil, false
  guard.set("editing")
  preview.parent = preview.parent.alive and preview.parent or world.blocks[world.ROOT]
  -- The game's files may have changed so that the level no longer builds. It can still be saved.
  if not session.try(preview.build, level, ended.selected) then
    preview.top = preview.top or preview.parent:spawn {}
  end
end

return stage
