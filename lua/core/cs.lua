-- Builds `cs`: a plain table of plain tables. Metatables only explain the names that are not there.
local api = require("generated.api")
local assets = require("core.assets")
local bindings = require("core.bindings")
local errors = require("core.errors")
local kinds = require("core.kinds")
local native_kind = require("core.native_kind")
local suggest = require("core.suggest")

local cs = {}

---The table that scripts see.
---@type table<string, table>
local systems = {}
cs.systems = systems

---What the files of the game's systems/ returned.
---@type table<string, table>
cs.game_systems = {}

---The game's systems and kinds that have yet to load, so that one file may use another as it loads.
---@type table<string, fun()>
local waiting = {}

---@param name string
local function load_waiting(name)
  local loader = waiting[name]
  waiting[name] = function()
    errors.raise("cs.%s is used while its own file is still loading", name)
  end
  loader()
  waiting[name] = nil
end

setmetatable(systems, {
  __index = function(_, name)
    if not waiting[name] then
      errors.raise("there is no system cs.%s%s", name, suggest.hint(name, systems, waiting))
    end
    load_waiting(name)
    return rawget(systems, name)
  end,
})

---Makes a missing function an error that names the nearest one.
---@param name string
---@param system table
---@return table system
function cs.make_strict(name, system)
  return setmetatable(system, {
    __index = function(_, key)
      errors.raise("cs.%s has no '%s'%s", name, key, suggest.hint(key, system))
    end,
  })
end

---Has a loader called when the name is first used, or by `load_now`. It takes the name from a
---built-in system.
---@param name string
---@param loader fun()
function cs.defer(name, loader)
  systems[name], waiting[name] = nil, loader
end

---@param name string
function cs.load_now(name)
  if waiting[name] then
    load_waiting(name)
  end
end

---@param name string
---@return table
local function built_in_system(name)
  systems[name] = rawget(systems, name) or {}
  return systems[name]
end

---Makes a function that takes a block first both cs.<kind>.<name> and a method of a C kind.
---@param kind Kind
---@param name string
---@param action fun(block: Block, ...): ...
function cs.add_method(kind, name, action)
  kind.system[name] = action
  kind.methods[name] = function(component, ...)
    if type(component) ~= "cdata" then
      errors.raise("%s:%s is a method: call it with a colon", kind.name, name)
    end
    return action(component.block, ...)
  end
end

---@param declaration table
local function bind(declaration)
  local system_name, name = declaration.name:match("^(.-)_(.*)$")
  local subject = ("cs.%s.%s"):format(system_name, name)
  local kind, class = kinds.by_name[system_name], assets.classes[system_name]
  local bound = bindings.make(declaration, subject, kind)
  built_in_system(system_name)[name] = bound
  local first = declaration.public.parameters[1]
  if first and first.type == "Self" then
    cs.add_method(kind, name, bound)
  elseif first and class and assets.classes[first.type] == class then
    class.methods[name] = bound
  end
end

---Binds the systems written in C. It calls none of them, so it can run while the window is being prepared.
function cs.add_native_systems()
  for _, declaration in ipairs(api.kinds) do
    local kind = native_kind.new(declaration)
    kinds.add(kind)
    systems[kind.name] = kind.system
  end
  for _, declaration in ipairs(api.functions) do
    if declaration.public then
      bind(declaration)
    end
  end
end

---Adds lua/systems/<name>.lua. Each returns a function that fills in cs.<name>, which may already
---hold C's functions. <name>_<part>.lua adds to it.
function cs.add_lua_systems()
  for _, name in ipairs(require("generated.systems")) do
    require("systems." .. name)(built_in_system(name:match("^[^_]*")))
  end
  for name, system in pairs(systems) do
    cs.make_strict(name, system)
  end
end

return cs
