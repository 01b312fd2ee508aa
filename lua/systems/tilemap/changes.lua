-- What a tilemap has changed in its map, as plain data that can be saved.
local details = require("systems.tilemap.details")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local tables = require("core.tables")
local types = require("core.types")

local changes = {}

local SUBJECT = "cs.tilemap.set_changes"
local LIST = { subject = SUBJECT .. ": the changes", type = "table" }
local LAYER = { subject = SUBJECT .. ": each change", type = "table" }
local CELLS = { subject = SUBJECT .. ": cells", type = "table", optional = true }
local PLACE = { subject = SUBJECT .. ": a column or row", type = "integer", min = -2 ^ 31, max = 2 ^ 31 - 1 }
local VALUE = { subject = SUBJECT .. ": a tile", type = "integer", min = 0, max = 2 ^ 32 - 1 }

---What scripts may set in a layer, and the member of C's LayerSettings that holds each.
changes.SETTINGS = {
  { name = "visible", member = "is_visible", subject = "a map layer's visible", type = "boolean" },
  { name = "opacity", member = "opacity", subject = "a map layer's opacity", type = "number", min = 0, max = 1 },
  { name = "draw_layer", member = "draw_layer", subject = "a map layer's draw_layer", type = "number" },
}

---@param slot integer
---@param index integer from 0
---@param values table
function changes.apply_settings(slot, index, values)
  for _, spec in ipairs(changes.SETTINGS) do
    if values[spec.name] ~= nil then
      native.tilemap_settings(slot, index)[spec.member] = types.check(spec, values[spec.name])
    end
  end
end

---Paths still find the layers after others are added. A repeated one gets a count.
---@param map MapDetails
---@return string[]
local function keys_of(map)
  local keys, counts = {}, {}
  for place, layer in ipairs(map.layers) do
    local path = details.path_of(map, layer)
    counts[path] = (counts[path] or 0) + 1
    keys[place] = counts[path] == 1 and path or ("%s#%d"):format(path, counts[path])
  end
  return keys
end

---@param slot integer
---@param index integer
---@return table change empty if the layer is as the file has it
local function read_layer(slot, index)
  ---@type any, any
  local first, cell = ffi.new("LayerSettings"), ffi.new("CellChange")
  local change, cells = {}, {}
  native.tilemap_first_settings(slot, index, first)
  for _, spec in ipairs(changes.SETTINGS) do
    local value = native.tilemap_settings(slot, index)[spec.member]
    if value == value and value ~= first[spec.member] then
      change[spec.name] = value
    end
  end
  while native.tilemap_next_change(slot, index, cell) do
    local count = #cells
    cells[count + 1], cells[count + 2], cells[count + 3] = cell.column, cell.row, cell.value
  end
  change.cells = cells[1] and cells or nil
  return change
end

---@param slot integer
---@param map MapDetails
---@return table[]
function changes.read(slot, map)
  local list = {}
  for place, key in ipairs(keys_of(map)) do
    local change = read_layer(slot, place - 1)
    if next(change) then
      change.layer = key
      list[#list + 1] = change
    end
  end
  return list
end

---@param slot integer
---@param index integer
---@param cells any[]
---@param on_misfit fun(reason: string)
local function apply_cells(slot, index, cells, on_misfit)
  for place = 1, #cells, 3 do
    local column, row = types.check(PLACE, cells[place]), types.check(PLACE, cells[place + 1])
    if not native.tilemap_set_cell(slot, index, column, row, types.check(VALUE, cells[place + 2])) then
      on_misfit(native.last_error())
    end
  end
end

---@param slot integer
---@param map MapDetails
---@param list table[]
---@param on_misfit fun(reason: string) called for each layer or cell that the map can't take
function changes.apply(slot, map, list, on_misfit)
  local indices = tables.indices(keys_of(map))
  native.tilemap_reset(slot)
  for _, change in ipairs(types.check(LIST, list)) do
    local place = indices[types.check(LAYER, change).layer]
    if place then
      changes.apply_settings(slot, place - 1, change)
      apply_cells(slot, place - 1, types.check(CELLS, change.cells) or {}, on_misfit)
    else
      on_misfit(("the map has no layer %s"):format(errors.show(change.layer)))
    end
  end
end

---@param reason string
local function refuse(reason)
  errors.raise("%s: %s", SUBJECT, reason)
end

---Replaces the tilemap's changes. After an error it has its earlier ones.
---@param slot integer
---@param map MapDetails
---@param list table[]
function changes.write(slot, map, list)
  local earlier = changes.read(slot, map)
  local ok, failure = errors.attempt(changes.apply, slot, map, list, refuse)
  if not ok then
    changes.apply(slot, map, earlier, refuse)
    errors.rethrow(failure)
  end
end

return changes
