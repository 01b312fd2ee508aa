-- Finds which of the things that a file made when it ran again are which of its earlier ones:
-- locals by their names, and tables and functions by where they are kept.
local snapshots = require("reload.snapshots")

local twins = {}

---@param base Snapshot the earlier
---@param fresh Snapshot
---@param old_root table
---@param new_root table
---@return table<any, any> twin_of the earlier table, function or Cell, by the new one
function twins.find(base, fresh, old_root, new_root)
  local twin_of, is_taken, queue = {}, {}, {}

  ---@param old any
  ---@param new any
  local function pair(old, new)
    local is_object = type(new) == "table" or type(new) == "function"
    if is_object and type(old) == type(new) and not twin_of[new] and not is_taken[old]
      and snapshots.has(base, old) and snapshots.has(fresh, new) then
      twin_of[new], is_taken[old], queue[#queue + 1] = old, true, new
    end
  end

  ---@param old Cell|false|nil
  ---@param new Cell|false
  local function pair_cells(old, new)
    if old and new and not twin_of[new] and not is_taken[old] then
      twin_of[new], is_taken[old] = old, true
      pair(old.value, new.value)
    end
  end

  -- As after `Enemy = Enemy or {}`.
  for object in pairs(fresh.fields) do
    pair(object, object)
  end
  pair(old_root, new_root)
  for name, cell in pairs(fresh.locals) do
    pair_cells(base.locals[name], cell)
  end
  for _, new in ipairs(queue) do
    local old = twin_of[new]
    for name, cell in pairs(fresh.upvalues[new] or {}) do
      pair_cells(base.upvalues[old][name], cell)
    end
    for key, value in pairs(fresh.fields[new] or {}) do
      pair(base.fields[old][key], value)
    end
    pair(base.metatables[old], fresh.metatables[new])
  end
  return twin_of
end

return twins
