-- Opening, saving and closing levels, with the questions that keep work from being lost.
local capture = require("editor.level.capture")
local dialogs = require("editor.dialogs")
local errors = require("core.errors")
local nodes = require("editor.level.nodes")
local preview = require("editor.level.preview")
local report = require("core.report")
local session = require("editor.session")
local stage = require("editor.level.stage")
local storage = require("editor.level.storage")
local tables = require("core.tables")
local view = require("editor.view")

local levels = {}

local NEW = "New level…"

---Asks for a name until it gets one that may be written to.
---@param title string
---@param suggestion string
---@param take fun(name: string)
local function ask_name(title, suggestion, take)
  dialogs.prompt(title .. " blocks/….json", suggestion, function(answer)
    local name = answer:gsub("%.json$", "")
    local refusal, existing = storage.check_name(name)
    if refusal then
      ask_name(refusal .. ".\nAnother name for", name, take)
    elseif existing then
      dialogs.ask(storage.path_of(name) .. " exists.", { { "Replace it", function() take(name) end } })
    else
      take(name)
    end
  end)
end

---@param name string
---@param after function?
local function write(name, after)
  local level = session.level --[[@as Level]]
  level.disk_text, level.name = storage.write(name, level.json), name
  level.history:mark_saved()
  session.say("Saved " .. storage.path_of(name))
  if after then
    after()
  end
end

---@param after function? called only if it is saved
---@param reason string?
function levels.save_as(after, reason)
  ask_name(reason and reason .. ".\nSave as" or "Save as", session.level.name, function(name)
    write(name, after)
  end)
end

---@param after function? called only if it is saved
function levels.save(after)
  local level = session.level --[[@as Level]]
  local refusal, existing = storage.check_name(level.name)
  if refusal then
    levels.save_as(after, refusal)
  elseif existing and existing ~= level.disk_text then
    dialogs.ask(storage.path_of(level.name) .. " has changed since it was opened.", {
      { "Save as…", function() levels.save_as(after) end },
      { "Replace it", function() write(level.name, after) end },
    })
  else
    write(level.name, after)
  end
end

---Calls `proceed` once there are no edits to lose, or the user has let them go.
---@param proceed function
function levels.settle(proceed)
  local level = session.level
  if not level or level.history:is_saved() then
    return proceed()
  end
  dialogs.ask(storage.path_of(level.name) .. " has unsaved edits.", {
    { "Save", function() levels.save(proceed) end },
    { "Discard", proceed },
  })
end

---@param level Level
local function show(level)
  local is_first = not session.level
  if is_first then
    stage.enter()
  end
  local ok, failure = errors.attempt(preview.build, level, {})
  if not ok then
    if is_first then
      stage.leave()
    end
    errors.rethrow(failure)
  end
  session.level, session.is_paused = level, false
  session.tab = not is_first and session.tab or nil
  view.frame({ preview.top }, true)
end

---@param name string
local function open(name)
  local ok, failure = errors.attempt(function() show(storage.read(name)) end)
  if not ok then
    error(("%s: %s"):format(storage.path_of(name), report.describe(failure)), 0)
  end
end

function levels.choose()
  local names = storage.list("json")
  table.insert(names, NEW)
  dialogs.choose("Open a level", names, function(choice)
    levels.settle(function()
      if choice ~= NEW then
        return open(choice)
      end
      ask_name("Make", "level", function(name)
        local level = nodes.new_level(name, { block = {} })
        level.disk_text = select(2, storage.check_name(name))
        show(level)
      end)
    end)
  end)
end

---Opens the level that the game is running, or asks which.
function levels.begin()
  local _, name = stage.find_running_level()
  if not name or not session.try(open, name) then
    levels.choose()
  end
end

local function leave()
  if session.is_testing then
    stage.stop(session.level)
  end
  if session.level then
    stage.leave()
  end
  session.is_paused = false
end

---@param after function?
function levels.close(after)
  levels.settle(function()
    leave()
    if after then
      after()
    end
  end)
end

---Writes a block's subtree as a file of its own, without its name and its place.
---@param block Block
function levels.save_subtree(block)
  local source = session.is_editing() and preview.nodes[block]
  local is_own = source and not nodes.is_override(session.level, source)
  local node = is_own and tables.deep_copy(source) or capture.tree(block)
  node.name = nil
  if type(node.transform) == "table" then
    node.transform.x, node.transform.y = nil, nil
  end
  local is_inside = {}
  nodes.walk(node, function(inner)
    is_inside[inner["$id"]] = true
  end)
  nodes.each_link(node, function(target, _, property)
    if not is_inside[target] then
      errors.raise("'%s' refers to a block outside the subtree", property)
    end
  end)
  ask_name("Save the subtree as", block.name or "prefab", function(name)
    storage.write(name, { block = node, tables = source and session.level.json.tables or nil })
    session.say("Saved " .. storage.path_of(name))
  end)
end

---@param level Level
local function rescue(level)
  for number = 1, 1000 do
    local name = level.name .. ".unsaved" .. (number > 1 and number or "")
    local refusal, existing = storage.check_name(name)
    if not refusal and not existing then
      storage.write(name, level.json)
      return errors.warn("the unsaved edits are in %s", storage.path_of(name))
    end
  end
end

---Closes the level when nobody can be asked. Unsaved edits go to a file beside it.
function levels.abandon()
  if session.level and not session.level.history:is_saved() then
    local ok, failure = errors.attempt(rescue, session.level)
    if not ok then
      report.print(failure)
    end
  end
  leave()
end

return levels
