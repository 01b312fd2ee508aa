-- Strict globals for a game's scripts. They share _G with ordinary modules, but may only use the
-- names that it has.
local errors = require("core.errors")
local suggest = require("core.suggest")

local globals = {}

local G = _G

---Names that exist even while they hold nil.
local declared = {}

---Lua's and cgame's own names.
local built_in = {}

---Holds the library tables, so that `math` and `cs` are found without a call.
local libraries = {}

---@param name any
---@param action "reading"|"writing"
---@param locals table? further names to suggest
---@return string message
function globals.explain(name, action, locals)
  if name == "component" then
    return "`component` is set only while its file loads or one of its entry functions runs; "
      .. "elsewhere, take it as a parameter"
  end
  local hint = suggest.hint(name, G, { component = true }, locals or {})
  return ("%s the undeclared global '%s'%s"):format(action, name,
    hint ~= "" and hint or ("; make it local, or declare it with _G.%s = ..."):format(name))
end

---@param name any
---@param action "reading"|"writing"
local function reject(name, action)
  errors.raise("%s", globals.explain(name, action))
end

setmetatable(libraries, {
  __index = function(_, name)
    local value = rawget(G, name)
    if value == nil and not declared[name] then
      reject(name, "reading")
    end
    return value
  end,
})

local strict = {
  __index = libraries,
  __newindex = function(_, name, value)
    if name == "component" or (rawget(G, name) == nil and not declared[name]) then
      reject(name, "writing")
    end
    declared[name] = true
    rawset(libraries, name, nil)
    rawset(G, name, value)
  end,
}

---Gives every script and module a name.
---@param name string
---@param value any
function globals.provide(name, value)
  built_in[name] = true
  rawset(G, name, value)
  rawset(libraries, name, type(value) == "table" and value or nil)
end

---@return table
function globals.new_environment()
  -- What scripts use most is found without the metatable, which counts where they are interpreted.
  return setmetatable({ cs = rawget(libraries, "cs"), math = rawget(libraries, "math") }, strict)
end

---The globals that the game has made.
---@return table
function globals.copy()
  local made = {}
  for name, value in next, G do
    if not built_in[name] then
      made[name] = value
    end
  end
  return made
end

---How many globals the game has made.
---@return integer
function globals.count()
  local count = 0
  for name in next, G do
    count = count + (built_in[name] and 0 or 1)
  end
  return count
end

for name, value in pairs(G) do
  globals.provide(name, value)
end

setmetatable(G, {
  __newindex = function(_, name, value)
    rawset(G, name, value)
    declared[name] = true
  end,
})

return globals
