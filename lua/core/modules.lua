-- Points `require`, `loadfile` and `dofile` at the game's files, and nowhere else on the machine.
local files = require("core.files")
local globals = require("core.globals")
local host = require("host")
local scripts = require("core.scripts")
local types = require("core.types")

local modules = {}

local PATH = { subject = "the file's path", type = "string" }

---@param name string
---@return function?
local function find_built_in(name)
  return name:find("^jit%.") and host.load_module(name) or nil
end

---@param name string
---@param path string
---@return function
local function open_module(name, path)
  ---@type Script
  local script = {
    role = "module", name = name, path = path, environment = _G,
    run = function(chunk)
      return (chunk(name))
    end,
  }
  local chunk = scripts.open(script)
  return function()
    return scripts.begin(script, chunk)
  end
end

---@param name string
---@return function|string loader_or_places_tried
local function find_in_game(name)
  local tried = {}
  for template in package.path:gmatch("[^;]+") do
    local path = template:gsub("%?", { ["?"] = name:gsub("%.", "/") })
    if files.kind(path) == "file" then
      return open_module(name, path)
    end
    tried[#tried + 1] = path
  end
  for _, path in ipairs(tried) do
    files.check_case(path)
  end
  return ("\n\tno file '%s' in the game"):format(table.concat(tried, "' or '"))
end

---Comes after the game's files, since a game may bring a utf8.lua of its own.
---@param name string
---@return function?
local function find_library(name)
  return name == "utf8" and function()
    return require("lib.utf8")
  end or nil
end

---@param path string
---@param _ string? the mode
---@param environment table?
---@return function?
---@return string?
local function load_file(path, _, environment)
  return scripts.load(types.check(PATH, path), environment or _G)
end

function modules.install()
  package.path, package.cpath = "?.lua;?/init.lua", ""
  local loaders = package.loaders
  loaders[2], loaders[3], loaders[4] = find_built_in, find_in_game, find_library
  globals.provide("loadfile", load_file)
  globals.provide("dofile", function(path)
    return scripts.run(types.check(PATH, path), _G)
  end)
end

return modules
