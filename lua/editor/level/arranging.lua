-- Edits of a level's tree: adding, copying, removing and moving blocks.
local definitions = require("core.definitions")
local edits = require("editor.level.edits")
local errors = require("core.errors")
local geometry = require("editor.geometry")
local kinds = require("core.kinds")
local nodes = require("editor.level.nodes")
local preview = require("editor.level.preview")
local tables = require("core.tables")
local world = require("core.world")

local arranging = {}

---@param level Level
---@param block Block
---@return LevelNode
local function own_node(level, block)
  local node = preview.nodes[block]
  if block == preview.top then
    errors.raise("that can't be done to the level's own block")
  elseif not node or nodes.is_override(level, node) then
    errors.raise("%s is a part of a prefab or a map", world.path(block[0]))
  end
  return node
end

---Gives a node a name that no child of a block has, if it has a name at all.
---@param node LevelNode
---@param parent Block
---@param taken table<string, boolean> names that this edit has given out
local function rename_if_taken(node, parent, taken)
  local name = node.name or node.prefab and definitions.resolve(node.prefab).name
  -- A longer number could be too great to count on from.
  local stem, number = (name or ""):match("^(.-)(%d?%d?%d?%d?%d?%d?)$")
  while name and (parent:child(name) or taken[name]) do
    number = (tonumber(number) or 1) + 1
    name = stem .. number
    node.name = name
  end
  taken[name or false] = true
end

---@param level Level
---@param node LevelNode
---@return integer
local function place_of(level, node)
  return tables.indices(level.parents[node].children)[node]
end

---@param parent Block
---@param prefab string?
---@param x number in the parent's space
---@param y number
function arranging.add(parent, prefab, x, y)
  edits.make(function(level)
    local node = nodes.number(level, { prefab = prefab, transform = { x = x, y = y } })
    rename_if_taken(node, parent, {})
    return { edits.append(level, edits.node_for(level, parent), node) }
  end)
end

---References among the copied blocks lead to the copies.
---@param blocks Block[]
---@param offset number to the right and down
function arranging.duplicate(blocks, offset)
  edits.make(function(level)
    local copies, new_ids, taken = {}, {}, {}
    for index, block in ipairs(blocks) do
      local node = own_node(level, block)
      local copy = tables.deep_copy(node)
      nodes.walk(copy, function(inner)
        local old_id = inner["$id"]
        new_ids[old_id] = nodes.number(level, inner)["$id"]
      end)
      copy.transform = type(copy.transform) == "table" and copy.transform or {}
      copy.transform.x, copy.transform.y = block.transform.x + offset, block.transform.y + offset
      rename_if_taken(copy, block.parent, taken)
      copies[index] = edits.append(level, level.parents[node], copy)
    end
    nodes.each_link({ children = copies }, function(target, component, property)
      component[property] = { ["$block"] = new_ids[target] or target }
    end)
    return copies
  end)
end

---References to the blocks go with them.
---@param blocks Block[]
function arranging.delete(blocks)
  edits.make(function(level)
    local is_gone = {}
    for _, block in ipairs(blocks) do
      nodes.walk(own_node(level, block), function(node)
        is_gone[node["$id"]] = true
      end)
    end
    nodes.walk(level.json.block, function(node)
      for place = #(node.children or {}), 1, -1 do
        if is_gone[node.children[place]["$id"]] then
          level.history:splice(node.children, place, nil)
        end
      end
    end)
    nodes.each_link(level.json.block, function(target, component, property)
      if is_gone[target] then
        level.history:set(component, property, nil)
      end
    end)
    return {}
  end)
end

---Moves a block among its siblings, and so in the order of drawing.
---@param block Block
---@param step integer
function arranging.reorder(block, step)
  edits.make(function(level)
    local node = own_node(level, block)
    local siblings, place = level.parents[node].children, place_of(level, node)
    if siblings[place + step] then
      level.history:splice(siblings, place, nil)
      level.history:splice(siblings, place + step, node)
    end
  end)
end

---The block keeps its place and its turn in the world.
---@param block Block
---@param parent Block
function arranging.reparent(block, parent)
  edits.make(function(level)
    local node, outer = own_node(level, block), parent
    while outer do
      outer = outer == block and errors.raise("a block can't be put inside itself") or outer.parent
    end
    local pose, specs = geometry.pose_of(block), kinds.by_name.transform.specs
    local x, y = geometry.unapply(geometry.pose_of(parent), pose.x, pose.y)
    local turn = block.transform.rotation + geometry.turn_of(block.parent) - geometry.turn_of(parent)
    for name, value in pairs { x = geometry.tidy(x), y = geometry.tidy(y), rotation = geometry.tidy_angle(turn) } do
      edits.write(level, block, "transform", specs[name], value)
    end
    level.history:splice(level.parents[node].children, place_of(level, node), nil)
    edits.append(level, edits.node_for(level, parent), node)
  end)
end

return arranging
