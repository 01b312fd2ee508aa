-- Goes through every table and function that the game or the engine can reach.
local heap = {}

local ROOTS = { _G, debug.getregistry(), getfenv(1) }

local IS_OBJECT = { table = true, ["function"] = true, thread = true }

---@param thread thread
---@param visit fun(value: any)
---@param replacements table
local function enter_thread(thread, visit, replacements)
  for level = 0, math.huge do
    local frame = debug.getinfo(thread, level, "f")
    if not frame then
      return
    end
    visit(frame.func)
    for index = 1, math.huge do
      local name, value = debug.getlocal(thread, level, index)
      if not name then
        break
      elseif replacements[value] then
        debug.setlocal(thread, level, index, replacements[value])
      end
      visit(replacements[value] or value)
    end
  end
end

---@param hidden table is not entered
---@param replacements table for the locals of coroutines that wait
---@param enter_table fun(object: table, visit: fun(value: any))
---@param enter_function fun(action: function, visit: fun(value: any))
---@return table<any, boolean> seen
local function walk(hidden, replacements, enter_table, enter_function)
  local seen, stack, count = { [hidden] = true }, {}, 0

  ---@param value any
  local function visit(value)
    if IS_OBJECT[type(value)] and not seen[value] then
      count = count + 1
      seen[value], stack[count] = true, value
    end
  end

  visit(ROOTS)
  while count > 0 do
    local object = stack[count]
    count = count - 1
    if type(object) == "table" then
      enter_table(object, visit)
      visit(debug.getmetatable(object))
    elseif type(object) == "function" then
      enter_function(object, visit)
      visit(debug.getfenv(object))
    elseif coroutine.status(object) == "suspended" then
      enter_thread(object, visit, replacements)
    end
  end
  return seen
end

---@param hidden table what only it holds is left out
---@return table<any, boolean> existing tables, functions, and the ids of the locals that those use
function heap.list(hidden)
  local ids = {}
  local existing = walk(hidden, {}, function(object, visit)
    for key, value in next, object do
      visit(key)
      visit(value)
    end
  end, function(action, visit)
    for index = 1, debug.getinfo(action, "u").nups do
      ids[#ids + 1] = debug.upvalueid(action, index)
      visit((select(2, debug.getupvalue(action, index))))
    end
  end)
  for _, id in ipairs(ids) do
    existing[id] = true
  end
  return existing
end

---@param object table
---@param replacements table
---@param visit fun(value: any)
local function substitute_in_table(object, replacements, visit)
  local keys
  for key, value in next, object do
    if replacements[value] then
      value = replacements[value]
      rawset(object, key, value)
    end
    if replacements[key] then
      keys = keys or {}
      keys[#keys + 1] = key
    end
    visit(replacements[key] or key)
    visit(value)
  end
  for index = 1, keys and #keys or 0 do
    rawset(object, replacements[keys[index]], rawget(object, keys[index]))
    rawset(object, keys[index], nil)
  end
  if replacements[debug.getmetatable(object)] then
    debug.setmetatable(object, replacements[debug.getmetatable(object)])
  end
end

---Reaches what a merge can't: `local clamp = util.clamp` in another file, or a timer's function.
---@param outdated Outdated
---@param hidden table what only it holds is left as it is
function heap.substitute(outdated, hidden)
  local replacements = outdated.replacements
  walk(hidden, replacements, function(object, visit)
    substitute_in_table(object, replacements, visit)
  end, function(action, visit)
    for index = 1, debug.getinfo(action, "u").nups do
      local lasting = outdated.cells[debug.upvalueid(action, index)]
      if lasting then
        debug.upvaluejoin(action, index, lasting.holder, lasting.index)
      end
      local _, value = debug.getupvalue(action, index)
      if replacements[value] then
        debug.setupvalue(action, index, replacements[value])
      end
      visit(replacements[value] or value)
    end
  end)
  -- Compiled code takes a local that is never assigned to for a constant.
  jit.flush()
end

return heap
