-- The selected blocks. Each is held through an entry, which stays the same when a level's blocks are
-- built anew.
local clear = require("table.clear")
local native = require("core.native")
local session = require("editor.session")
local world = require("core.world")

local selection = {}

---@alias Selected { block: Block }

---The last is the one that the inspector shows.
---@type Selected[]
selection.entries = {}

---@type table<Block, Selected>
local by_block = {}

---It ends any picking, which was for the block that was selected.
---@param entries Selected[] those whose block is gone are dropped
function selection.replace(entries)
  selection.entries, session.is_stale, session.picker = {}, true, nil
  clear(by_block)
  for _, entry in ipairs(entries) do
    if entry.block and entry.block.alive and not by_block[entry.block] then
      by_block[entry.block] = entry
      table.insert(selection.entries, entry)
    end
  end
end

---Drops the blocks that were destroyed.
function selection.tidy()
  for _, entry in ipairs(selection.entries) do
    if not entry.block.alive then
      return selection.replace(selection.entries)
    end
  end
end

---@param blocks Block[]
---@param adds boolean? to those that are selected
function selection.set(blocks, adds)
  local entries = adds and selection.entries or {}
  for _, block in ipairs(blocks) do
    entries[#entries + 1] = by_block[block] or { block = block }
  end
  selection.replace(entries)
end

---@param block Block
function selection.toggle(block)
  local entry = by_block[block]
  if entry then
    entry.block = nil
  end
  selection.set(entry and {} or { block }, true)
end

---@param block Block
---@return boolean
function selection.has(block)
  return by_block[block] ~= nil
end

---@return Selected?
function selection.get_last()
  return selection.entries[#selection.entries]
end

---@return Block[] blocks the selected ones that are not inside another
function selection.get_outermost()
  local blocks = {}
  for _, entry in ipairs(selection.entries) do
    local id = native.block_parent(entry.block[0])
    while id ~= 0 and not by_block[world.blocks[id]] do
      id = native.block_parent(id)
    end
    blocks[#blocks + 1] = id == 0 and entry.block or nil
  end
  return blocks
end

---What a click on a block does: it answers a picker, or selects.
---@param block Block
---@param toggles boolean
function selection.click(block, toggles)
  local picker = session.picker
  session.picker = nil
  if picker then
    picker.take(block)
  elseif toggles then
    selection.toggle(block)
  else
    selection.set { block }
  end
end

return selection
