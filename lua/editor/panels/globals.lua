-- The globals that the game has made, and what its systems hold.
local cs = require("core.cs")
local desk = require("editor.desk")
local globals = require("core.globals")
local tables = require("core.tables")
local values = require("editor.values")
local widgets = require("editor.widgets")

local COLUMNS = { { title = "Name", width = 170 }, { title = "Value" } }

---A game that has leaked more than this has made its point.
local ROW_LIMIT = 2000

local TEXT_LIMIT = 300

local titles, sheet = widgets.titles(COLUMNS), widgets.sheet { name = "globals", columns = COLUMNS }

---@param items table[]
---@param prefix string
---@param holder table
---@param skips_functions boolean
local function add_all(items, prefix, holder, skips_functions)
  for name, value in tables.sorted_pairs(holder) do
    if #items < ROW_LIMIT and not (skips_functions and type(value) == "function") then
      items[#items + 1] = { prefix .. tostring(name), values.describe(value):sub(1, TEXT_LIMIT) }
    end
  end
end

---@type Tab
local tab = {
  name = "Globals",
  widget = widgets.column { titles, sheet },
  update = function(height)
    local items = {}
    add_all(items, "", globals.copy(), false)
    for name, system in tables.sorted_pairs(cs.game_systems) do
      add_all(items, "cs." .. name .. ".", system, true)
    end
    items[1] = items[1] or { "None", "The game has made no globals.", tone = "muted" }
    sheet.items, sheet.height = items, math.max(height - titles.height - desk.SPACING, 0)
  end,
}

return tab
