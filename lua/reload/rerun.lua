-- Runs an edited file again, and merges the outcome into what the game has. If that fails, nothing is merged.
local errors = require("core.errors")
local ffi = require("ffi")
local instances = require("reload.instances")
local kinds = require("core.kinds")
local loader = require("core.loader")
local merge = require("reload.merge")
local scripts = require("core.scripts")
local snapshots = require("reload.snapshots")
local tables = require("core.tables")
local units = require("reload.units")

local rerun = {}

local G, loaded = _G, package.loaded
local cdef, metatype = ffi.cdef, ffi.metatype

local is_running = false

---C's types can't be declared twice, so a file that runs again keeps its first ones.
---@param declare function
---@param refusal string a part of the error for a second time
---@return function
local function tolerate_repeats(declare, refusal)
  return function(subject, ...)
    local ok, result = pcall(declare, subject, ...)
    if ok then
      return result
    elseif not is_running or not tostring(result):find(refusal, 1, true) then
      error(result, 2)
    end
    return declare == metatype and ffi.typeof(subject) or nil
  end
end

local tolerant_cdef = tolerate_repeats(cdef, "attempt to redefine")
local tolerant_metatype = tolerate_repeats(metatype, "protected metatable")

---@param unit Unit
---@return Products
---@return table<string, boolean> needs
local function run_and_check(unit)
  local products, needs = units.run(unit, scripts.open(unit))
  if unit.role == "kind" then
    loader.make_kind(unit, products.value, {})
  elseif type(unit.products.value) == "table" and type(products.value) == "nil" then
    errors.raise("%s returned a table before, and returns nothing now", unit.path)
  end
  for name in pairs(unit.products.globals) do
    products.globals[name] = rawget(G, name)
  end
  return products, needs
end

---Leaves the globals and package.loaded as they were, but for the globals that are new.
---@param unit Unit
---@return Products
---@return table<string, boolean> needs
local function run_aside(unit)
  local globals, module = tables.copy(G), loaded[unit.name]
  ---@type Products, table<string, boolean>
  local products, needs
  is_running, ffi.cdef, ffi.metatype = true, tolerant_cdef, tolerant_metatype
  errors.finally(function()
    products, needs = run_and_check(unit)
  end, function()
    is_running, ffi.cdef, ffi.metatype = false, cdef, metatype
    loaded[unit.name] = module
    if unit.role == "kind" then
      rawset(unit.environment, "component", nil)
    end
    for name, value in pairs(globals) do
      rawset(G, name, value)
    end
  end)
  for name in pairs(products.globals) do
    unit.products.globals[name] = globals[name]
  end
  return products, needs
end

---@param unit Unit
---@param existing table<any, boolean> what was there before any file ran again
---@param outdated Outdated
function rerun.unit(unit, existing, outdated)
  local products, needs = run_aside(unit)
  local kind = unit.role == "kind" and kinds.by_name[unit.name]
  local earlier, value = kind and instances.copy_specs(kind) or {}, unit.products.value
  local fresh = snapshots.take(products, unit.path, function(thing)
    return not unit.snapshot.fields[thing] and (existing[thing] or units.records.is_owned[thing]) == true
  end)
  merge.apply(unit.snapshot, fresh, unit.products, products, outdated)
  units.claim(unit.snapshot)
  unit.needs = needs
  for name in pairs(products.globals) do
    rawset(G, name, unit.products.globals[name])
  end
  if kind then
    instances.redefine(kind, earlier)
  elseif unit.role == "module" and not rawequal(value, unit.products.value) then
    loaded[unit.name] = unit.products.value or true
  end
end

return rerun
