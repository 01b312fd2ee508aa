-- The blocks that show a level while it is edited. They are built anew from it after an edit.
local definitions = require("core.definitions")
local destroy = require("core.destroy")
local errors = require("core.errors")
local level_file = require("core.saves.level")
local links = require("core.links")
local nodes = require("editor.level.nodes")
local selection = require("editor.selection")
local storage = require("editor.level.storage")
local tables = require("core.tables")
local world = require("core.world")

---@class Preview
---@field top Block?
---@field parent Block where the level goes
---@field name string? what it is called there
local preview = {
  ---A prefab's own blocks have none, unless the level overrides them.
  ---@type table<Block, LevelNode>
  nodes = {},
}

---Where a block is, in a way that outlasts it: a node, then the place of a child at each level below.
---@alias Address { node: LevelNode, entry: Selected?, [integer]: integer }

---@return Address[]
function preview.locate_selection()
  local addresses = {}
  for index, entry in ipairs(selection.entries) do
    local address, block = { entry = entry }, entry.block
    while block.parent and not preview.nodes[block] do
      table.insert(address, 1, tables.indices(world.fill_children(block.parent[0], {}))[block])
      block = block.parent
    end
    address.node, addresses[index] = preview.nodes[block], address
  end
  return addresses
end

---@param addresses Address[]
---@param numbered table<number, Block>
local function select(addresses, numbered)
  local entries = {}
  for index, address in ipairs(addresses) do
    local block = address.node and numbered[address.node["$id"]]
    for _, place in ipairs(address) do
      block = block and world.fill_children(block[0], {})[place]
    end
    entries[index] = address.entry or {}
    entries[index].block = block
  end
  selection.replace(entries)
end

---@param block Block?
local function discard(block)
  if block and block.alive then
    block:destroy()
    destroy.sweep()
  end
end

function preview.clear()
  discard(preview.top)
  preview.top, preview.nodes = nil, {}
end

---@param level Level
---@param top Block
local function refuse_itself(level, top)
  local path = storage.path_of(level.name)
  for id in world.each(top[0]) do
    if links.origins[world.blocks[id]] == path then
      discard(top)
      errors.raise("%s can't hold itself", path)
    end
  end
end

---If it fails, the blocks of before stay.
---@param level Level
---@param addresses Address[] what to select
function preview.build(level, addresses)
  local numbered = {}
  local definition = definitions.resolve(level_file.define(level.json, numbered))
  definition.name = nil
  local top = preview.parent:spawn(definition)
  links.origins[top] = nil
  refuse_itself(level, top)
  preview.clear()
  preview.top, top.name = top, preview.name
  nodes.index(level)
  nodes.walk(level.json.block, function(node)
    -- Of two nodes that override one block, the later has it.
    preview.nodes[numbered[node["$id"]] or false] = node
  end)
  select(addresses, numbered)
end

---The block that a click on one selects: the prefab that it is a part of, or itself.
---@param level Level
---@param block Block
---@return Block
function preview.whole_of(level, block)
  while block ~= preview.top and (not preview.nodes[block] or nodes.is_override(level, preview.nodes[block])) do
    block = block.parent
  end
  return block
end

return preview
