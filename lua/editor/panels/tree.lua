-- The tree of blocks. Only the rows in view are spelt out, so it copes with any number.
local actions = require("editor.actions")
local buttons = require("editor.panels.buttons")
local desk = require("editor.desk")
local entry = require("editor.entry")
local links = require("core.links")
local list = require("systems.ui.list")
local native = require("core.native")
local paint = require("systems.ui.paint")
local preview = require("editor.level.preview")
local selection = require("editor.selection")
local session = require("editor.session")
local view = require("editor.view")
local widgets = require("editor.widgets")
local world = require("core.world")

local tree = {}

local INDENT = 12

---@type Block[], integer[]
local rows, depths = {}, {}

---By the block or, since a level's blocks are built anew, by its node.
---@type table<table, boolean>
local is_open = setmetatable({}, { __mode = "k" })

---The selected block that was last brought into view.
---@type Block?
local revealed

---@type table<Shape, string>
local summaries = {}

---@param block Block
---@return table
local function key_of(block)
  return preview.nodes[block] or block
end

---@param block Block
---@return string name empty if it has none
---@return string detail its prefab, or its kinds
local function describe(block)
  local shape, node = getmetatable(block), preview.nodes[block]
  if not summaries[shape] then
    local names = {}
    for _, kind in ipairs(shape.kinds or {}) do
      if not kind.is_on_every_block then
        table.insert(names, kind.roster and 1 or #names + 1, kind.name)
      end
    end
    summaries[shape] = table.concat(names, ", ")
  end
  if block == preview.top then
    return session.level.name, ""
  end
  return block[0] == world.ROOT and "/" or world.names[block[0]] or "",
    node and node.prefab or links.origins[block] and links.origins[block]:match("^blocks/(.*)%.") or summaries[shape]
end

local class = widgets.derive("tree", list, {})

function class.draw_item(node, style, index, middle)
  local block, colors = rows[index], desk.colors
  if not block.alive then
    return
  end
  local x, name, detail = node.x + 16 + depths[index] * INDENT, describe(block)
  if selection.has(block) then
    paint.box(colors.hover, node.x, middle - node.item_height / 2, node.w, node.item_height, style.radius)
  end
  if native.block_first_child(block[0]) ~= 0 then
    widgets.draw_fold(colors.muted, x - 8, middle, (depths[index + 1] or 0) > depths[index])
  end
  local is_faint = not block.enabled or not block.visible or session.is_editing() and not preview.nodes[block]
  local is_prefab = (preview.nodes[block] or {}).prefab
  name = name == "" and detail == "" and "block" or name
  paint.text(style, is_faint and colors.muted or colors.text, name, x, middle)
  paint.text(style, is_prefab and colors.accent or colors.muted, detail,
    name == "" and x or x + style.font:get_width(name) + 6, middle)
end

function class.press(node, x, y, presses)
  local index = list.index_at(node, y)
  local block = rows[index]
  if not block or not block.alive then
    return
  elseif x < node.x + 16 + depths[index] * INDENT then
    is_open[key_of(block)] = not is_open[key_of(block)]
  elseif presses == 2 and session.is_held() then
    view.frame { block }
  else
    selection.click(block, desk.holds("ctrl") or desk.holds("shift"))
  end
end

local search = entry { name = "search", placeholder = "Search blocks", hint = "By name, prefab or kind" }
local widget = widgets.tree {
  name = "tree",
  items = rows,
  on_change = function(index)
    selection.set { rows[index] }
  end,
}
local editing_row = widgets.row {
  buttons.new("place", "Prefab…", true), buttons.new("add", "Block", true), buttons.new("add_child", "Child", true),
}
local selection_row = widgets.row {
  buttons.new("duplicate", "Copy", true), buttons.new("delete", "Delete", true),
  buttons.new("save_subtree", "Save…", true),
}
tree.menu = desk.add_panel { search, widget, editing_row, selection_row }

---@param top Block
---@param wanted string with it, the rows are the blocks that match, at any depth
local function list_rows(top, wanted)
  local count = 0

  local function visit(id, depth)
    local block = world.blocks[id]
    if wanted == "" or table.concat({ describe(block) }, " "):lower():find(wanted, 1, true) then
      count = count + 1
      rows[count], depths[count] = block, wanted == "" and depth or 0
    end
    local child = native.block_first_child(id)
    child = child ~= 0 and (depth == 0 or wanted ~= "" or is_open[key_of(block)]) and child or 0
    while child ~= 0 do
      visit(child, depth + 1)
      child = native.block_next_sibling(child)
    end
  end

  visit(top[0], 0)
  for index = #rows, count + 1, -1 do
    rows[index], depths[index] = nil, nil
  end
end

---@param ... number its place in the window
function tree.update(...)
  editing_row.visible = session.is_editing()
  widget.height = math.max(desk.place(tree.menu, ...) - (desk.ROW + desk.SPACING) * (editing_row.visible and 3 or 2), 0)
  local last = (selection.get_last() or {}).block
  local outer = last ~= revealed and last and last.parent
  while outer do
    is_open[key_of(outer)], outer = true, outer.parent
  end
  list_rows(actions.get_top(), search.value:lower())
  local place
  for index = 1, last and #rows or 0 do
    place = rows[index] == last and index or place
  end
  -- Writing the value scrolls to it, which must not happen each time that the game moves the block's row.
  widget.value = (last ~= revealed or place == widget.value) and place or nil
  revealed = last
end

return tree
