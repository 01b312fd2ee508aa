-- Works out what an expression may be: through locals, tables, modules, and the game's own functions.
local contents = require("tools.check.contents")
local entries = require("core.entries")
local facts = require("tools.check.facts")
local fields = require("tools.check.fields")
local lookup = require("tools.check.lookup")
local mentions = require("tools.check.mentions")
local project = require("tools.check.project")
local strings = require("tools.check.strings")
local values = require("tools.check.values")

local infer = {}

local ANYTHING, gather = values.ANYTHING, values.gather

---These bound the work on one expression, and the numbers that a loop is followed through.
local DEPTH_LIMIT, STEP_LIMIT, RANGE_LIMIT = 60, 5000, 100

local known, depth, steps, heeds_guards = {}, 0, 0, true

---@type fun(node: Syntax, bindings: Bindings?): Value[]
local of

---@param list Value[]
---@return Value[]
local function without_literals(list)
  return gather(list, function(value)
    return (value.type == "constant" or value.type == "table") and ANYTHING or { value }
  end)
end

---@param call Syntax
---@param place integer
---@param bindings Bindings?
---@return Value[]
local function argument(call, place, bindings)
  return call.arguments[place] and of(call.arguments[place], bindings) or ANYTHING
end

---@param variable Variable a parameter
---@return Value[]? nil unless the engine passes it
local function passed_by_engine(variable)
  local role = facts.roles[variable.owner]
  local is_entry = role and entries.is_entry[role.name]
  if role and variable.place == 1 and (is_entry or variable.name == "component" or variable.name == "self") then
    return values.named("component", role.kind)
  end
  return is_entry and not variable.owner.is_misdeclared and lookup.entry_parameter(role.name, variable.place) or nil
end

---@param variable Variable
---@param bindings Bindings?
---@return Value[]
local function of_range(variable, bindings)
  local from, to = of(variable.range[1], bindings), values.only_constant(of(variable.range[2], bindings))
  local first, numbers = values.only_constant(from), {}
  if variable.range[3] or type(first) ~= "number" or type(to) ~= "number" or to - first > RANGE_LIMIT then
    return ANYTHING
  end
  -- Adding 1 to a huge number would never get past it.
  for offset = 0, to - first do
    numbers[#numbers + 1] = values.constant(first + offset, variable.range[1], true)
  end
  return values.join(numbers, ANYTHING)
end

---@param variable Variable
---@param bindings Bindings?
---@return Value[]
local function of_loop(variable, bindings)
  local call = variable.iterator --[[@as Syntax]]
  local name = call.callee and (call.callee.name or call.callee.key and call.callee.key.value)
  if variable.place > 2 or (name ~= "ipairs" and name ~= "pairs" and name ~= "sorted_pairs") then
    return ANYTHING
  end
  return gather(argument(call, 1, bindings), function(value)
    if variable.place == 2 then
      return contents.items(value, function(key)
        return name ~= "ipairs" or type(key) == "number"
      end, variable.peers)
    end
    local keyed = value.type == "table" and name ~= "ipairs" and contents.fields(value, variable.peers) or {}
    return values.join(ANYTHING, gather(keyed, function(field)
      return { values.constant(field.key, field) }
    end))
  end)
end

---@param variable Variable
---@param bindings Bindings?
---@return Value[]
local function of_variable(variable, bindings)
  local first, second = variable.assignments[1], variable.assignments[2]
  if first then
    local starts_empty = not variable.place and (not variable.value or variable.value.tag == "constant"
      and not variable.value.value)
    return starts_empty and not second and of(first.assigned) or ANYTHING
  elseif variable.owner then
    return bindings and bindings[variable] or values.join(gather(facts.callers[variable.owner] or {}, function(call)
      return values.truthy(argument(call, variable.place))
    end), ANYTHING)
  elseif variable.place then
    return (variable.range and of_range or of_loop)(variable, bindings)
  end
  return variable.value and of(variable.value, bindings) or ANYTHING
end

---@param callee Value
---@param call Syntax
---@param bindings Bindings?
---@return Value[]
local function of_result(callee, call, bindings)
  local name = callee.type == "library" and callee.name
  if callee.type == "function" then
    local inner = setmetatable({}, { __index = callee.bindings })
    for place, parameter in ipairs(callee.node.parameters) do
      inner[parameter] = argument(call, place, bindings)
    end
    return contents.results(callee.node, inner)
  elseif callee.type == "api" then
    return values.of_type(callee.member.returns[1] and callee.member.returns[1].type)
  elseif name == "require" then
    local file = project.open_module(values.only_constant(argument(call, 1, bindings)))
    return file and contents.results(file.body) or ANYTHING
  elseif name == "assert" or name == "setmetatable" then
    return argument(call, 1, bindings)
  end
  return ANYTHING
end

---@type table<string, fun(node: Syntax, bindings: Bindings?): Value[]>
local BY_TAG = {}

function BY_TAG.constant(node)
  return { values.constant(node.value, node) }
end

function BY_TAG.table(node, bindings)
  return { { type = node.tag, node = node, bindings = bindings, file = node.file, line = node.line } }
end
BY_TAG["function"] = BY_TAG.table

function BY_TAG.name(node, bindings)
  local variable = node.variable
  if not variable then
    local list = contents.written(values.GLOBALS[1], node.name) or lookup.global(node.name, node.file)
    return node.is_guarded and heeds_guards and without_literals(list or {}) or list or ANYTHING
  end
  local list = variable.owner and not variable.assignments[1] and passed_by_engine(variable)
  if list then
    return list
  end
  list = of_variable(variable, bindings)
  if heeds_guards and node.has_guarded_peers and (list[2] or variable.place) then
    return ANYTHING
  end
  return heeds_guards and node.is_guarded and without_literals(list) or list
end

function BY_TAG.index(node, bindings)
  local keys = of(node.key, bindings)
  local is_key_hidden = heeds_guards and (node.key.is_guarded or node.key.has_guarded_peers)
  local list = gather(of(node.object, bindings), function(object)
    return gather(keys, function(key)
      if key.constant and not key.is_loose and (object.type == "table" or not keys[2]) then
        return fields.named(object, key.constant)
      end
      return (object.type == "list" or not is_key_hidden) and fields.any(object) or ANYTHING
    end)
  end)
  -- Unless the game has a `spawn` of its own, whatever has one is a block.
  if node.key.value == "spawn" and node.use == "call" and not mentions.definitions.spawn then
    return lookup.field(values.BLOCK[1], "spawn") --[=[@as Value[]]=]
  end
  return heeds_guards and node.is_guarded and without_literals(list) or list
end

function BY_TAG.call(node, bindings)
  local callees = of(node.callee, bindings)
  if callees[1].name == "format" or (node.is_method and node.callee.key.value == "format") then
    local parts = {}
    for place = 1, math.max(#node.arguments, 1) do
      parts[place] = argument(node, place, bindings)
    end
    return strings.combine(parts, string.format, node)
  end
  return gather(callees, function(callee)
    return of_result(callee, node, bindings)
  end)
end

function BY_TAG.operation(node, bindings)
  local operator = node.operator
  if operator == ".." then
    return strings.combine({ of(node.left, bindings), of(node.right, bindings) }, strings.join, node)
  elseif operator == "and" then
    return values.join(of(node.right, bindings), ANYTHING)
  elseif operator == "or" then
    local left = of(node.left, bindings)
    return values.only_constant(left) and left or values.truthy(values.join(left, of(node.right, bindings)))
  elseif operator == "-" and not node.left and type(node.right.value) == "number" then
    return { values.constant(-node.right.value, node) }
  end
  return ANYTHING
end

function of(node, bindings)
  local list = not bindings and known[node]
  steps = depth == 0 and 0 or steps + 1
  if list or not BY_TAG[node.tag] or depth > DEPTH_LIMIT or (bindings and steps > STEP_LIMIT) then
    return list or ANYTHING
  end
  local memory = bindings and {} or known
  -- This is what it comes to wherever it depends on itself.
  memory[node], depth = ANYTHING, depth + 1
  memory[node], depth = BY_TAG[node.tag](node, bindings), depth - 1
  return memory[node]
end
infer.of, contents.infer = of, of

---@param call Syntax
---@return Value[][]
function infer.arguments(call)
  local lists = {}
  for place, node in ipairs(call.arguments) do
    lists[place] = of(node)
  end
  return lists
end

---Call when the facts have changed.
---@param is_cautious boolean leaves out the values that a condition may have kept from getting there
function infer.forget(is_cautious)
  known, heeds_guards = {}, is_cautious
end

return infer
