-- Runs and completes the console's lines. They see what scripts see, and `block`. A name that they
-- assign stays the console's own, unless the game has a global of that name.
local errors = require("core.errors")
local kinds = require("core.kinds")
local report = require("core.report")
local selection = require("editor.selection")
local session = require("editor.session")
local shapes = require("core.shapes")
local tables = require("core.tables")
local values = require("editor.values")
local world = require("core.world")

local evaluator = {}

---@type table<string, any>
local G = _G

local environment = setmetatable({}, {
  __index = function(_, name)
    return name == "block" and (selection.get_last() or { block = G.components }).block or G[name]
  end,
  __newindex = function(own, name, value)
    rawset(rawget(G, name) ~= nil and G or own, name, value)
  end,
})

---@param line string
local function run(line)
  local chunk = load("return " .. line, "=console", "t", environment)
  local statement, message = load(line, "=console", "t", environment)
  local results = values.run(chunk or statement or error(message, 0))
  for index = 1, results.n do
    results[index] = values.describe(results[index])
  end
  if results.n > 0 then
    session.write(table.concat(results, ", "), "text")
  end
end

---@param line string
function evaluator.run(line)
  local ok, failure = errors.attempt(run, line)
  if not ok then
    local message = report.describe(failure):gsub("\ntraceback:\n  console:1:[^\n]*$", ""):gsub("^console:1: ", "")
    session.write(message, "bad")
  end
end

---@param value any
---@return table[] holders whose keys it has
local function members_of(value)
  local kind = kinds.of(value)
  if value == environment then
    return { environment, G, { block = true } }
  elseif world.is_block(value) then
    local own = {}
    for _, its_kind in ipairs(getmetatable(value).kinds) do
      own[its_kind.name] = true
    end
    return { own, shapes.fields, shapes.methods, world.named_children[value[0]] }
  elseif kind then
    return { kind.specs, kind.methods, kind.roster and value }
  end
  return { type(value) == "table" and value or {} }
end

---@param path string such as "cs.draw."
---@param start string
---@return string[] names that may follow
local function find_names(path, start)
  local value, names = environment, {}
  for name in path:gmatch("[%w_]+") do
    value = value[name]
  end
  for _, holder in ipairs(members_of(value)) do
    for name in next, holder do
      names[name] = type(name) == "string" and name:sub(1, #start) == start or nil
    end
  end
  return tables.sorted_keys(names)
end

---Lengthens the name at the end of a line as far as is certain, and lists what it could be.
---@param line string
---@return string line
function evaluator.complete(line)
  local path, start = line:match("[%w_.:]*$"):match("^(.-)([%w_]*)$")
  local ok, names = pcall(find_names, path, start)
  local common = ok and names[1] or start
  for _, name in ipairs(ok and names or {}) do
    while name:sub(1, #common) ~= common do
      common = common:sub(1, -2)
    end
  end
  if ok and names[2] then
    session.write(table.concat(names, "  "), "muted")
  end
  return line .. common:sub(#start + 1)
end

return evaluator
