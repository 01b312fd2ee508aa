-- Keeps track of the kinds, systems and modules that have run: what each made, and what it needed.
local errors = require("core.errors")
local files = require("core.files")
local globals = require("core.globals")
local scripts = require("core.scripts")
local snapshots = require("reload.snapshots")
local tables = require("core.tables")

local units = {}

local G, loaded = _G, package.loaded

---What a file gives to the rest of the game.
---@class Products
---@field value any its `component`, or what it returned
---@field globals table<string, any> those that it set

---@class Unit: Script
---@field products Products
---@field snapshot Snapshot
---@field registers_itself boolean? a module that puts its table in package.loaded, as `module` does
---@field needs table<string, boolean> the paths of the modules that its body required, and the files that it read

---All that is kept here, in one table that a walk of the heap can leave out.
units.records = {
  ---Each comes after those that it needed.
  ---@type Unit[]
  list = {},
  ---@type table<string, Unit>
  modules = {},
  ---The tables, functions and ids of locals that some snapshot has, or that are Lua's own.
  ---@type table<any, boolean>
  is_owned = {},
}
local records = units.records

---The `needs` of the file whose body is running.
---@type table<string, boolean>?
local needs

---@param script Unit
---@param chunk function
---@return Products
---@return table<string, boolean> needs
function units.run(script, chunk)
  local before, outer_needs, own_needs = tables.copy(G), needs, {}
  needs = own_needs
  local ok, result = errors.attempt(script.run, chunk)
  needs = outer_needs
  if not ok then
    errors.rethrow(result)
  end
  local products = { value = result, globals = {} }
  if script.role == "module" and type(result) == "nil" and script.registers_itself ~= false then
    products.value = type(loaded[script.name]) == "table" and loaded[script.name] or nil
  end
  script.registers_itself = type(result) == "nil" and products.value ~= nil
  for name, value in next, G do
    if not rawequal(value, before[name]) then
      products.globals[name] = value
    end
  end
  return products, own_needs
end

---@param snapshot Snapshot
function units.claim(snapshot)
  for _, things in ipairs { snapshot.fields, snapshot.upvalues, snapshot.cells } do
    for thing in pairs(things) do
      records.is_owned[thing] = true
    end
  end
end

---@param thing any
---@return boolean
local function is_owned(thing)
  return records.is_owned[thing] == true
end

---@param script Script
---@param chunk function
---@return any
local function begin(script, chunk)
  local unit = script --[[@as Unit]]
  unit.products, unit.needs = units.run(unit, chunk)
  unit.snapshot = snapshots.take(unit.products, unit.path, is_owned)
  units.claim(unit.snapshot)
  for place = #records.list, 1, -1 do
    -- A kind that was refused, or a module that the game took out of package.loaded.
    if records.list[place].path == unit.path and records.list[place].name == unit.name then
      table.remove(records.list, place)
    end
  end
  table.insert(records.list, unit)
  records.modules[unit.name] = unit.role == "module" and unit or records.modules[unit.name]
  return unit.products.value
end

---A script that is a unit of its own, or a definition, is not needed just because it loaded meanwhile.
---@param path string
local function note_read(path)
  local normal = needs and path ~= scripts.opening and not path:find("^blocks/.*%.lua$") and files.normalize(path)
  if normal then
    needs[normal] = true
  end
end

local plain_require = G.require

---@param name string
---@return any
local function load_module(name)
  local earlier = loaded[name]
  local ok, result = errors.attempt(plain_require, name)
  if not ok then
    if type(name) == "string" then
      -- Lua would refuse the module from now on, even once it is mended.
      loaded[name] = earlier
    end
    errors.rethrow(result)
  elseif type(result) == "table" and not records.modules[name] then
    records.is_owned[result] = true
  end
  return result
end

---@param name string
---@return any
local function tracked_require(name)
  local module = loaded[name]
  if type(module) ~= "table" then
    module = load_module(name)
  end
  if needs and records.modules[name] then
    needs[records.modules[name].path] = true
  end
  return module
end

---Has every script run from the start when it is next loaded.
function units.forget()
  for name in pairs(records.modules) do
    loaded[name] = nil
  end
  records.list, records.modules, records.is_owned = {}, {}, { [loaded] = true }
  for _, library in pairs(loaded) do
    records.is_owned[library] = true
  end
end

---Call before any script runs.
function units.track()
  units.forget()
  scripts.begin, files.observer = begin, note_read
  globals.provide("require", tracked_require)
end

return units
