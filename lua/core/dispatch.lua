-- Calls scripts' entry functions, with `component` set in the script's globals meanwhile.
local codegen = require("core.codegen")
local errors = require("core.errors")
local kinds = require("core.kinds")
local world = require("core.world")

local dispatch = {}

---@class Active
---@field kind Kind|false
---@field entry string

---The innermost entry function that is running.
---@type Active
local active = { kind = false, entry = "" }

---@class Loop
---@field kind Kind
---@field run fun(count: integer, ...): boolean?

---For each entry function's name, a loop for each kind that has it, in run order.
---@type table<string, Loop[]>
local loops = {}
dispatch.loops = loops

local NO_LOOPS = {}

-- A loop's own upvalues would be read again at every turn; locals are not.
local LOOP = [[
  local ids, instances, awake_parents, blocks, environment, entry =
    ids, instances, awake_parents, blocks, environment, entry
  rawset(environment, "component", false)
  for place = 1, count do
    local id = ids[place]
    local component, parent = instances[id], awake_parents[id]
    if component and parent ~= false then
      environment.component = component
      recent.id = id
      $call
    end
  end]]

---@param kind Kind
---@param entry string
---@return Loop
local function make_loop(kind, entry)
  local code = codegen.new(kind.name .. "." .. entry):use {
    entry = kind.entries[entry], environment = kind.environment, ids = kind.roster.ids,
    instances = kind.instances, blocks = world.blocks, awake_parents = world.awake_parents,
    rawset = rawset, recent = world.recent,
  }
  local arguments = entry:find("^on_") and "a, b, c, d, e, f" or "dt"
  local call = ("entry(component, blocks[id], parent, %s)"):format(arguments)
  code:add(LOOP, { call = entry:find("^on_") and "if " .. call .. " == true then return true end" or call })
  return { kind = kind, run = code:run_as_function { "count", arguments } }
end

---A kind that is added again, or takes another's name, brings new loops.
---@param name string
local function drop_loops(name)
  for entry, list in pairs(loops) do
    for place = #list, 1, -1 do
      if list[place].kind.name == name then
        table.remove(list, place)
      end
    end
    loops[entry] = list[1] and list
  end
end

---Kinds mostly come in run order, so the search starts at the end.
---@param list Loop[]
---@param loop Loop
local function insert_in_order(list, loop)
  local place = #list + 1
  while place > 1 and kinds.runs_before(loop.kind, list[place - 1].kind) do
    place = place - 1
  end
  table.insert(list, place, loop)
end

---@type table<string, boolean>
local has_loops = {}

table.insert(kinds.observers, function(kind)
  if has_loops[kind.name] then
    drop_loops(kind.name)
  end
  for entry in pairs(kind.entries) do
    if entry == "update" or entry == "late_update" or entry:find("^on_") then
      loops[entry], has_loops[kind.name] = loops[entry] or {}, true
      insert_in_order(loops[entry], make_loop(kind, entry))
    end
  end
end)

function errors.describe_activity()
  local kind = active.kind
  local component = kind and rawget(kind.environment, "component")
  if not kind or type(component) ~= "table" then
    return nil
  end
  local block = rawget(component, "block")
  local place = world.is_block(block) and world.blocks[block[0]] and " of block " .. world.path(block[0])
  return ("in %s.%s%s"):format(kind.name, active.entry, place or "")
end

---Forgets the loop that an error cut short, so that the game can go on.
function dispatch.abandon()
  local kind = active.kind
  if kind then
    rawset(kind.environment, "component", nil)
    active.kind = false
  end
end

---Fixes who takes part in `run`: components added from now on wait for the next time.
---@param entry string
function dispatch.prepare(entry)
  for _, loop in ipairs(loops[entry] or NO_LOOPS) do
    loop.kind.roster.ready = loop.kind.roster.count
  end
end

---Calls an entry function of every awake block, until one consumes it. Not for use inside one.
---@param entry string
---@param a any the arguments have names, since a loop that passes on `...` is not compiled
---@return boolean consumed
function dispatch.run(entry, a, b, c, d, e, f)
  for _, loop in ipairs(loops[entry] or NO_LOOPS) do
    local kind = loop.kind
    active.kind, active.entry = kind, entry
    local consumed = kind.roster.ready > 0 and loop.run(kind.roster.ready, a, b, c, d, e, f)
    rawset(kind.environment, "component", nil)
    active.kind = false
    if consumed then
      return true
    end
  end
  return false
end

---Is offered each `dispatch.call`, and returns true to keep it from the script.
---@type (fun(kind: Kind, entry: string, id: integer): boolean?)?
dispatch.overseer = nil

---Calls one component's entry function, perhaps from inside another.
---@param kind Kind
---@param entry string
---@param id integer
---@param ... any
function dispatch.call(kind, entry, id, ...)
  if dispatch.overseer and dispatch.overseer(kind, entry, id) then
    return
  end
  local environment = kind.environment --[[@as table]]
  local component = kind.instances[id]
  local outer_kind, outer_entry, outer_component = active.kind, active.entry, rawget(environment, "component")
  active.kind, active.entry = kind, entry
  rawset(environment, "component", component)
  local ok, failure = errors.attempt(kind.entries[entry], component, world.blocks[id], world.parent_of(id), ...)
  active.kind, active.entry = outer_kind, outer_entry
  rawset(environment, "component", outer_component)
  if not ok then
    errors.rethrow(failure)
  end
end

---Calls an entry function of each of one block's scripts, for as long as the block is awake.
---@param id integer
---@param entry string
---@param a any
---@return boolean heard whether any script has the function
function dispatch.notify(id, entry, a, b, c)
  local list, heard = getmetatable(world.blocks[id]).kinds, false
  for index = 1, #list do
    local kind = list[index]
    if kind.entries[entry] and kind.instances[id] and world.awake_parents[id] ~= false then
      heard = true
      dispatch.call(kind, entry, id, a, b, c)
    end
  end
  return heard
end

---Whether any kind has an entry function whose name starts with "on_".
---@param entry string
---@return boolean
function dispatch.is_wanted(entry)
  return loops[entry] ~= nil
end

return dispatch
