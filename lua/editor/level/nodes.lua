-- A level is kept as its file's decoded JSON, so prefabs stay references. A node is a block of that.
-- While it is edited, every node is a table, and has a "$id".
local codecs = require("core.saves.codecs")
local definitions = require("core.definitions")
local history = require("editor.level.history")
local reader = require("core.saves.reader")

local nodes = {}

---@alias LevelNode table

---@class Level
---@field name string that of its file in blocks/
---@field json table
---@field history History
---@field last_id number
---@field parents table<LevelNode, LevelNode> as of the last `nodes.index`
---@field disk_text string? its file, when it was last read or written

---Calls `visit` with a node and each below it, parents first.
---@param node LevelNode
---@param visit fun(node: LevelNode, parent: LevelNode?)
---@param parent LevelNode?
function nodes.walk(node, visit, parent)
  visit(node, parent)
  for _, child in ipairs(node.children or {}) do
    nodes.walk(child, visit, node)
  end
end

---Calls `visit` for each property of a subtree that refers to a block of the file.
---@param top LevelNode
---@param visit fun(target: number, component: table, property: string)
function nodes.each_link(top, visit)
  nodes.walk(top, function(node)
    for key, component in pairs(node) do
      if key ~= "children" and type(component) == "table" then
        for property, value in pairs(component) do
          local tag, target = reader.tag_of(value)
          if tag == "block" and type(target) == "number" then
            visit(target, component, property)
          end
        end
      end
    end
  end)
end

---Gives a node its "$id".
---@param level Level
---@param node LevelNode
---@return LevelNode node
function nodes.number(level, node)
  level.last_id = level.last_id + 1
  node["$id"] = level.last_id
  return node
end

---@param level Level
function nodes.index(level)
  level.parents = {}
  nodes.walk(level.json.block, function(node, parent)
    level.parents[node] = parent
  end)
end

---@param name string
---@param json table
---@return Level
function nodes.new_level(name, json)
  local level, is_taken = { name = name, json = json, history = history.new(), last_id = 0 }, {}
  nodes.walk(json.block, function(node)
    local id = codecs.expect_table(node, "a block to be an object")["$id"]
    codecs.expect(id == nil or type(id) == "number" and not is_taken[id], 'each "$id" to be a number of its own')
    is_taken[id or false], level.last_id = true, math.max(level.last_id, id or 0)
    for place, child in ipairs(codecs.expect_table(node.children or {}, '"children" to be a list')) do
      node.children[place] = type(child) == "string" and { prefab = child } or child
    end
  end)
  nodes.walk(json.block, function(node)
    if not node["$id"] then
      nodes.number(level, node)
    end
  end)
  nodes.index(level)
  return level
end

---The definition that a node overrides: its prefab, or the child of its parent's that has its name.
---@param level Level
---@param node LevelNode
---@return table?
function nodes.base_of(level, node)
  if node.prefab then
    return (definitions.resolve(node.prefab))
  end
  local parent = node.name and level.parents[node]
  for _, child in ipairs(parent and nodes.base_of(level, parent) or {}) do
    local definition = definitions.resolve(child)
    if definition.name == node.name then
      return definition
    end
  end
end

---Whether a node only changes a block that is part of a prefab.
---@param level Level
---@param node LevelNode
---@return boolean
function nodes.is_override(level, node)
  return not node.prefab and nodes.base_of(level, node) ~= nil
end

return nodes
