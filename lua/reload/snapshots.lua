-- What a file made when it ran: its tables, its functions and the locals that they use, each with the
-- value that the file gave it. A reload tells edits from the game's own changes by comparing with this.
local errors = require("core.errors")
local objects = require("core.objects")

local snapshots = {}

---A local that functions use.
---@class Cell
---@field id lightuserdata
---@field name string
---@field holder function one that has it as an upvalue
---@field index integer which
---@field value any what the file gave it

---@class Snapshot
---@field fields table<table, table> a copy of each table
---@field metatables table<table, table>
---@field upvalues table<function, table<string, Cell>>
---@field cells table<lightuserdata, Cell>
---@field locals table<string, Cell|false> the file's own, by name; false for a name that several have

local VALUE_TYPES = objects.VALUE_TYPES

---@param action function
---@return string? source nil for a function of C's or the engine's
local function script_source(action)
  local info = debug.getinfo(action, "S")
  return info.what ~= "C" and errors.script_file(info.source, 0) and info.source or nil
end

---@type table<table, boolean>
local is_engine_metatable = setmetatable({}, {
  __mode = "k",
  __index = function(known, metatable)
    known[metatable] = objects.has_engine_code(metatable)
    return known[metatable]
  end,
})

---Blocks, components, timers, `cs` and the like are the engine's, whoever holds them.
---@param value any
---@return boolean
local function is_made_by_scripts(value)
  if type(value) == "function" then
    return script_source(value) ~= nil
  end
  local metatable = debug.getmetatable(value)
  return not metatable or VALUE_TYPES[metatable] ~= nil or not is_engine_metatable[metatable]
end

---@param snapshot Snapshot
---@param object table
---@param visit fun(value: any)
local function add_table(snapshot, object, visit)
  local copy, metatable = {}, debug.getmetatable(object)
  for key, value in next, object do
    copy[key] = value
    visit(value)
  end
  snapshot.fields[object], snapshot.metatables[object] = copy, metatable
  if not VALUE_TYPES[metatable] then
    visit(metatable)
  end
end

---@param snapshot Snapshot
---@param action function
---@param is_in_file boolean
---@param is_foreign fun(thing: any): boolean
---@param visit fun(value: any)
local function add_function(snapshot, action, is_in_file, is_foreign, visit)
  local upvalues = {}
  snapshot.upvalues[action] = upvalues
  for index = 1, debug.getinfo(action, "u").nups do
    local id, name, value = debug.upvalueid(action, index), debug.getupvalue(action, index)
    if not snapshot.cells[id] and not is_foreign(id) then
      local cell = { id = id, name = name, holder = action, index = index, value = value }
      snapshot.cells[id] = cell
      if is_in_file then
        snapshot.locals[name] = snapshot.locals[name] == nil and cell
      end
      visit(value)
    end
    upvalues[name] = snapshot.cells[id]
  end
end

---@param root table
---@param path string the file's
---@param is_foreign fun(thing: any): boolean for a table, a function or a cell's id that is not the file's
---@return Snapshot
function snapshots.take(root, path, is_foreign)
  ---@type Snapshot
  local snapshot = { fields = {}, metatables = {}, upvalues = {}, cells = {}, locals = {} }
  local queue, is_seen = { root }, { [root] = true }

  ---@param value any
  local function visit(value)
    if (type(value) == "table" or type(value) == "function") and not is_seen[value] then
      is_seen[value] = true
      queue[#queue + 1] = not is_foreign(value) and is_made_by_scripts(value) and value or nil
    end
  end

  for _, object in ipairs(queue) do
    if type(object) == "table" then
      add_table(snapshot, object, visit)
    else
      add_function(snapshot, object, script_source(object) == "@" .. path, is_foreign, visit)
    end
  end
  return snapshot
end

---@param snapshot Snapshot
---@param thing any a table, a function or a cell's id
---@return boolean
function snapshots.has(snapshot, thing)
  return (snapshot.fields[thing] or snapshot.upvalues[thing] or snapshot.cells[thing]) ~= nil
end

return snapshots
