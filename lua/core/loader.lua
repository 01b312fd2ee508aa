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

---@param name string
---@param path string
local function load_kind(name, path)
  -- It is there from the start, so that two files may each keep the other's in a local.
  local system = {}
  cs.systems[name] = system
  local script, environment = {}, globals.new_environment()
  rawset(environment, "component", script)
  scripts.run(path, environment)
  if rawget(environment, "component") ~= script then
    errors.raise("%s: set the fields of `component`, and do not replace it", path)
  end
  rawset(environment, "component", nil)
  local ok, result = errors.attempt(script_kind.new, name, script, environment, system)
  if not ok then
    error(("%s: %s"):format(path, result.error), 0)
  end
  cs.make_strict(name, system)
  kinds.add(result)
end

---@param name string
---@param path string
local function load_system(name, path)
  local system = scripts.run(path, globals.new_environment())
  if type(system) ~= "table" then
    errors.raise("%s must return a table, not %s", path, errors.show(system))
  end
  cs.systems[name], cs.game_systems[name] = system, system
end

---@param source Source
function loader.start(source)
  local kind_paths = source.is_single_file and {} or scripts.list("components")
  local system_paths = source.is_single_file and {} or scripts.list("systems")
  local names = {}

  ---@param name string
  ---@param path string
  ---@param load fun(name: string, path: string)
  local function defer(name, path, load)
    names[#names + 1] = name
    cs.defer(name, function()
      load(name, path)
    end)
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

  globals.provide("components", builds.root())
  for _, name in ipairs(names) do
    cs.load_now(name)
  end
  spawn.component(world.ROOT, kinds.by_name.main, true)
end

return loader
