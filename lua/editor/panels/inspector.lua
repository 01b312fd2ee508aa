-- The selected block's settings, and every property of each of its components.
local actions = require("editor.actions")
local arranging = require("editor.level.arranging")
local desk = require("editor.desk")
local dialogs = require("editor.dialogs")
local kinds = require("core.kinds")
local preview = require("editor.level.preview")
local rows = require("editor.panels.rows")
local selection = require("editor.selection")
local session = require("editor.session")
local tables = require("core.tables")
local widgets = require("editor.widgets")
local world = require("core.world")

local inspector = {}

local SETTINGS = {
  { name = "name", type = "string", optional = true, doc = "What its parent knows it by." },
  { name = "enabled", type = "boolean", doc = "False stops updates, events and collisions in its subtree." },
  { name = "visible", type = "boolean", doc = "False stops drawing in its subtree." },
  { name = "pause_mode", type = "choice", choices = { "inherit", "run" }, doc = "Whether it runs while paused." },
}

local PARENT = { name = "parent", subject = "block.parent", type = "block", doc = "It keeps its place in the world." }

---No more of a script's undeclared fields are listed.
local FIELD_LIMIT = 200

local title = widgets.caption { name = "path", color = desk.colors.text }
local column = widgets.column { name = "properties", spacing = 0 }
inspector.menu = desk.add_panel { title, column }

---By kind.
---@type table<string, boolean>
local is_folded = {}

---What the rows were made for.
local shown_signature

---@type function[]
local refreshers = {}

---@param binding Binding
local function add_row(binding)
  local widget, refresh = rows.new(binding)
  column:add(widget)
  table.insert(refreshers, refresh)
end

---@param selected Selected
local function add_settings(selected)
  for _, spec in ipairs(selected.block == actions.get_top() and {} or SETTINGS) do
    spec.subject = "block." .. spec.name
    add_row {
      spec = spec,
      get = function() return selected.block[spec.name] end,
      set = function(value) actions.set_setting(selected.block, spec.name, value) end,
      is_set = function() return (preview.nodes[selected.block] or {})[spec.name] ~= nil end,
    }
  end
  if session.is_editing() and selected.block ~= preview.top then
    add_row {
      spec = PARENT,
      get = function() return selected.block.parent end,
      set = function(parent) arranging.reparent(selected.block, parent or preview.top) end,
    }
  end
end

---A kind's properties, then what a script has put in the component besides.
---@param kind Kind
---@param id integer
---@return Spec[]
local function specs_of(kind, id)
  local specs = table.move(kind.properties, 1, #kind.properties, 1, {})
  for _, key in ipairs(kind.roster and not session.is_editing() and tables.sorted_keys(kind.get(id)) or {}) do
    if type(key) == "string" and key ~= "block" and not kind.specs[key] and #specs < FIELD_LIMIT then
      specs[#specs + 1] = { name = key, subject = kind.name .. "." .. key, type = "any", optional = true }
    end
  end
  return specs
end

---@param selected Selected
---@param kind Kind
local function add_component(selected, kind)
  local name = kind.name
  column:add(widgets.caption { height = 6 })
  column:add(widgets.row {
    widgets.heading {
      name = name, text = name, hint = kind.doc, is_folded = is_folded[name] or false,
      on_press = function() is_folded[name] = not is_folded[name] end,
    },
    not kind.is_on_every_block and name ~= "main" and widgets.button {
      name = name .. ".remove", text = "×", width = desk.ROW, hint = "Removes the " .. name,
      on_press = function() actions.set_component(selected.block, name, false) end,
    },
  })
  for _, spec in ipairs(is_folded[name] and {} or specs_of(kind, selected.block[0])) do
    add_row {
      spec = spec,
      get = function() return kind.get(selected.block[0])[spec.name] end,
      set = function(value) actions.set_property(selected.block, name, spec, value) end,
      show = function(value) actions.show_property(selected.block, name, spec, value) end,
      is_set = function()
        local values = (preview.nodes[selected.block] or {})[name]
        return type(values) == "table" and values[spec.name] ~= nil
      end,
    }
  end
end

---@param selected Selected
local function choose_component(selected)
  local names = {}
  for name, kind in tables.sorted_pairs(kinds.by_name) do
    names[#names + 1] = not getmetatable(selected.block).has[kind] and name ~= "main" and name or nil
  end
  dialogs.choose("Add a component", names, function(name)
    actions.set_component(selected.block, name, true)
  end)
end

---@param selected Selected
local function add_block(selected)
  add_settings(selected)
  local list = getmetatable(selected.block).kinds
  -- The game's own come before the other built-in ones, which have many properties.
  for rank = 1, 3 do
    for _, kind in ipairs(list) do
      if rank == (kind.is_on_every_block and 1 or kind.roster and 2 or 3) then
        add_component(selected, kind)
      end
    end
  end
end

local add_button = inspector.menu:add(widgets.button {
  name = "add_component",
  text = "Add component…",
  on_press = function() choose_component(selection.get_last() --[[@as Selected]]) end,
})

---@param selected Selected?
---@return string signature the same for as long as the rows can stay
local function signature_of(selected)
  if not selected then
    return ""
  end
  local parts = { ("%p"):format(selected), tostring(session.is_editing()) }
  for _, kind in ipairs(getmetatable(selected.block).kinds) do
    parts[#parts + 1] = ("%p"):format(kind.properties)
    for _, spec in ipairs(is_folded[kind.name] and {} or specs_of(kind, selected.block[0])) do
      parts[#parts + 1] = spec.name
    end
  end
  return table.concat(parts, " ")
end

---@param ... number its place in the window
function inspector.update(...)
  column.height = math.max(desk.place(inspector.menu, ...) - 2 * (desk.ROW + desk.SPACING), 0)
  local selected, others = selection.get_last(), #selection.entries - 1
  local signature = signature_of(selected)
  if signature ~= shown_signature then
    shown_signature, refreshers = signature, {}
    column:clear()
    if selected then
      add_block(selected)
    end
  end
  local node = selected and preview.nodes[selected.block]
  title.text = selected and world.path(selected.block[0])
    .. (node and node.prefab and "   from " .. node.prefab or "")
    .. (others > 0 and ("   and %d more"):format(others) or "") or "No block is selected."
  add_button.enabled = selected ~= nil
  for _, refresh in ipairs(refreshers) do
    refresh()
  end
end

return inspector
