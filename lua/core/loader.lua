-- Loads a game's kinds and systems, then starts its root.
local builds = require("core.builds")
local cs = require("core.cs")
local errors = require("core.errors")
local globals = require("core.globals")
local kinds = require("core.kinds")
local script_kind = require("core.script_kind")
local scripts = require("core.scripts")
local shapes = require("core.shapes")
local spawn = require("core.spawn")
local tables = require("core.tables")
local world = require("core.world")

local loader = {}

require("core.block")

---The paths of the kinds and systems that have loaded.
---@type table<string, boolean>
local is_loaded = {}

---Raises an error that names the file, if what it put in `component` is wrong.
---@param script Script
---@param fields table
---@param system table
---@return Kind
function loader.make_kind(script, fields, system)
  local ok, result = errors.attempt(script_kind.new, script.name, fields, script.environment, system)
  return ok and result or error(("%s: %s"):format(script.path, result.error), 0)
end

---@param name string
---@param path string
local function load_kind(name, path)
  -- It is there from the start, so that two files may each keep the other's in a local.
  local system, environment = {}, globals.new_environment()
  cs.systems[name] = system

  ---@param chunk function
  ---@return table
  local function run(chunk)
    local fields = {}
    rawset(environment, "component", fields)
    chunk()
    if rawget(environment, "component") ~= fields then
      errors.raise("%s: set the fields of `component`, and do not replace it", path)
    end
    rawset(environment, "component", nil)
    return fields
  end

  local script = { role = "kind", name = name, path = path, environment = environment, run = run }
  local kind = loader.make_kind(script, scripts.begin(script, scripts.open(script)), system)
  cs.make_strict(name, system)
  kinds.add(kind)
end

---@param name string
---@param path string
local function load_system(name, path)
  ---@param chunk function
  ---@return table
  local function run(chunk)
    local system = chunk()
    return type(system) == "table" and system
      or errors.raise("%s must return a table, not %s", path, errors.show(system))
  end

  local script = { role = "system", name = name, path = path, environment = globals.new_environment(), run = run }
  local system = scripts.begin(script, scripts.open(script))
  cs.systems[name], cs.game_systems[name] = system, system
end

---Has each kind and system that is not loaded yet load when it is first used.
---@param source Source
---@return string[] names for cs.load_now
function loader.defer_new(source)
  local kind_paths = source.is_single_file and {} or scripts.list("components")
  local system_paths = source.is_single_file and {} or scripts.list("systems")
  local names = {}

  ---@param name string
  ---@param path string
  ---@param load fun(name: string, path: string)
  local function defer(name, path, load)
    if not is_loaded[path] then
      names[#names + 1] = name
      cs.defer(name, function()
        load(name, path)
        is_loaded[path] = true
      end)
    end
  end

  for name, path in tables.sorted_pairs(kind_paths) do
    if shapes.is_member(name) or name == "prefab" or name == "main" then
      errors.raise("%s: '%s' already has a meaning for blocks, so rename the file", path, name)
    end
    defer(name, path, load_kind)
  end
  for name, path in tables.sorted_pairs(system_paths) do
    if kind_paths[name] or name == "main" then
      errors.raise("%s and %s would both be cs.%s", path, kind_paths[name] or source.main, name)
    end
    defer(name, path, load_system)
  end
  defer("main", source.main, load_kind)
  return names
end

---@param source Source
function loader.load_new(source)
  for _, name in ipairs(loader.defer_new(source)) do
    cs.load_now(name)
  end
end

function loader.make_root()
  globals.provide("components", world.blocks[world.ROOT] or builds.root())
end

---@param source Source
function loader.start(source)
  is_loaded = {}
  loader.make_root()
  loader.load_new(source)
  spawn.component(world.ROOT, kinds.by_name.main, true)
end

return loader
