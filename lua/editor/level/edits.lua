-- Changes to one block of the level that is being edited. Each is whole or not at all, and can be undone.
local capture = require("editor.level.capture")
local errors = require("core.errors")
local kinds = require("core.kinds")
local nodes = require("editor.level.nodes")
local preview = require("editor.level.preview")
local session = require("editor.session")
local world = require("core.world")

local edits = {}

---@param change fun(level: Level): LevelNode[]? may return the nodes to select
---@param is_shown boolean? the blocks show the result already
function edits.make(change, is_shown)
  local level = session.level --[[@as Level]]
  local before = preview.locate_selection()
  local after = before
  local ok, failure = errors.attempt(function()
    local chosen = change(level)
    after = chosen and {} or before
    for index, node in ipairs(chosen or {}) do
      after[index] = { node = node }
    end
    if not is_shown then
      preview.build(level, after)
    end
  end)
  if not ok then
    level.history:abandon()
    errors.attempt(preview.build, level, before)
    errors.rethrow(failure)
  end
  level.history:commit(before, after)
end

---@param level Level
---@param parent LevelNode
---@param node LevelNode
---@return LevelNode node
function edits.append(level, parent, node)
  level.history:set(parent, "children", parent.children or {})
  level.history:splice(parent.children, #parent.children + 1, node)
  level.parents[node] = parent
  return node
end

---A block's node. A part of a prefab gets one that overrides it by its name.
---@param level Level
---@param block Block
---@return LevelNode
function edits.node_for(level, block)
  if not preview.nodes[block] then
    local node = nodes.number(level, { name = block.name })
    level.parents[node] = block.name and block.parent and edits.node_for(level, block.parent) or nil
    if not nodes.is_override(level, node) then
      errors.raise("%s comes from a prefab or a map; a level can change only a prefab's named blocks",
        world.path(block[0]))
    end
    preview.nodes[block] = edits.append(level, level.parents[node], node)
  end
  return preview.nodes[block]
end

---A part of an edit. What the block would have anyway is left out of the level.
---@param level Level
---@param block Block
---@param kind_name string
---@param spec Spec
---@param value any nil for that
function edits.write(level, block, kind_name, spec, value)
  local node, history, json = edits.node_for(level, block), level.history, nil
  local base = (nodes.base_of(level, node) or {})[kind_name]
  local inherited = type(base) == "table" and base[spec.name]
  if inherited == nil or type(base) ~= "table" then
    inherited = spec.default
  end
  if world.is_block(value) then
    json = { ["$block"] = edits.node_for(level, value)["$id"] }
  elseif value ~= nil and not capture.is_same(spec, value, inherited) then
    json = capture.value(spec, value)
  end
  if type(node[kind_name]) ~= "table" and json == nil then
    return
  end
  history:set(node, kind_name, type(node[kind_name]) == "table" and node[kind_name] or {})
  history:set(node[kind_name], spec.name, json)
  if base and next(node[kind_name]) == nil then
    history:set(node, kind_name, nil)
  end
end

---@param block Block
---@param kind_name string
---@param spec Spec
---@param value any
function edits.set_property(block, kind_name, spec, value)
  edits.make(function(level)
    edits.write(level, block, kind_name, spec, value)
  end)
end

---@param block Block
---@param setting string
---@param value any
function edits.set_setting(block, setting, value)
  edits.make(function(level)
    local node = edits.node_for(level, block)
    local inherited = (nodes.base_of(level, node) or {})[setting]
    if setting == "name" and nodes.is_override(level, node) then
      errors.raise("%s has its name from a prefab", world.path(block[0]))
    elseif value == (inherited == nil and capture.DEFAULT_SETTINGS[setting] or inherited) then
      value = nil
    end
    level.history:set(node, setting, value)
  end)
end

---@param block Block
---@param kind_name string
---@param is_present boolean
function edits.set_component(block, kind_name, is_present)
  edits.make(function(level)
    local node = edits.node_for(level, block)
    local json = is_present and {}
    if is_present == not not (nodes.base_of(level, node) or {})[kind_name] then
      json = nil
    end
    level.history:set(node, kind_name, json)
  end)
end

---Makes an edit of what has been done to some blocks' own transforms.
---@param blocks Block[]
---@param properties string[]
function edits.keep_transforms(blocks, properties)
  local transform = kinds.by_name.transform
  edits.make(function(level)
    for _, block in ipairs(blocks) do
      for _, name in ipairs(properties) do
        edits.write(level, block, "transform", transform.specs[name], block.transform[name])
      end
    end
  end, true)
end

---@param way "undo"|"redo"
function edits.travel(way)
  local level = session.level --[[@as Level]]
  local edit = level.history[way](level.history)
  if edit then
    preview.build(level, way == "undo" and edit.before or edit.after)
  end
end

return edits
