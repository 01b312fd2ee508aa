-- Reads expressions into nodes.
local guards = require("tools.check.syntax.guards")
local tables = require("core.tables")

local expressions = {}

local KEPT_NUMBERS = 64

local UNARY = 8
local IS_UNARY = tables.indices { "not", "-", "#" }
local PRIORITIES = {
  ["or"] = 1, ["and"] = 2, ["<"] = 3, [">"] = 3, ["<="] = 3, [">="] = 3, ["=="] = 3, ["~="] = 3, [".."] = 5,
  ["+"] = 6, ["-"] = 6, ["*"] = 7, ["/"] = 7, ["%"] = 7, ["^"] = 10,
}
local IS_TEST = tables.indices { "or", "and", "not", "==", "~=" }

---Their values do not depend on a function's other arguments.
local STANDS_ALONE = tables.indices { "self", "component", "block", "parent" }

local read

---@param at TokenReader
---@return Syntax[]
function expressions.read_list(at)
  local list = {}
  repeat
    list[#list + 1] = read(at)
  until not at:accept(",")
  return list
end

---@param at TokenReader
---@param node Syntax
---@param is_method boolean?
local function read_body(at, node, is_method)
  local names, peers, outer = { is_method and "self" or nil }, {}, at.body
  at:take("(")
  while not at:accept(")") do
    names[#names + 1] = not at:accept("...") and at:take("name") or nil
    at:accept(",")
  end
  for place, name in ipairs(names) do
    local variable = { owner = node, place = place, peers = STANDS_ALONE[name] and {} or peers }
    node.parameters[place] = at:declare(name, variable)
  end
  at.body = node
  at:read_block()
  at:take("end")
  at.body, node.last_line = outer, at.tokens.lines[at.position - 1]
end

---Reads from the parameters on.
---@param at TokenReader
---@param is_method boolean?
---@return Syntax
function expressions.read_function(at, is_method)
  local node = at:node("function", { parameters = {}, returns = {} })
  at:in_scope(read_body, node, is_method)
  return node
end

---@param at TokenReader
---@return Syntax
local function read_key(at)
  return at:node("constant", { value = at:take("name"), is_key = true })
end

---The rest of a long list of numbers, such as a map's tiles, would only fill memory.
---@param at TokenReader
---@param node Syntax a table, which gets a field that stands for them
---@return integer count
local function skip_numbers(at, node)
  local count = 0
  while at:peek() == "number" and at:peek(1) == "," and at:peek(2) ~= "}" do
    at.position, count = at.position + 2, count + 1
  end
  if count > 0 then
    table.insert(node.fields, { key = at:node("unknown"), value = at:node("unknown") })
  end
  return count
end

---@param at TokenReader
---@return Syntax
local function read_table(at)
  local node, count = at:node("table", { fields = {} }), 0
  while not at:accept("}") do
    if count >= KEPT_NUMBERS then
      count = count + skip_numbers(at, node)
    end
    local key
    if at:accept("[") then
      key = read(at)
      at:take("]")
    elseif at:peek(1) == "=" then
      key = read_key(at)
    end
    if key then
      at:take("=")
    else
      count = count + 1
    end
    local value = read(at)
    table.insert(node.fields, { key = key or { tag = "constant", value = count, line = value.line }, value = value })
    if not at:accept(",") then
      at:accept(";")
    end
  end
  return node
end

---@param at TokenReader
---@param object Syntax
---@param key Syntax? by default, the name that comes next
---@return Syntax
function expressions.index(at, object, key)
  local node = at:node("index", { object = object, key = key or read_key(at) })
  object.use = "index"
  if object.variable then
    object.variable.is_indexed = true
  end
  guards.stamp(node)
  return node
end

---@param at TokenReader
---@return Syntax
function expressions.read_name(at)
  local name = at:take("name")
  local node = at:node("name", { name = name, variable = at.scope[name] })
  guards.stamp(node)
  return node
end

---@param at TokenReader
---@return Syntax? node a string or a table, if one comes next
local function read_literal(at)
  return at:peek() == "string" and at:node("constant", { value = at:take("string") })
    or at:accept("{") and read_table(at) or nil
end

---@param at TokenReader
---@param callee Syntax
---@param is_method boolean?
---@return Syntax
local function read_call(at, callee, is_method)
  local arguments = { read_literal(at) }
  if not arguments[1] then
    at:take("(")
    arguments = at:peek() == ")" and {} or expressions.read_list(at)
    at:take(")")
  end
  callee.use = "call"
  if is_method then
    table.insert(arguments, 1, callee.object)
  elseif callee.name == "type" and arguments[1] then
    arguments[1].use = "test"
  end
  return at:node("call", { callee = callee, arguments = arguments, is_method = is_method, line = callee.line })
end

---@param at TokenReader
---@return Syntax
function expressions.read_suffixed(at)
  local node
  if at:accept("(") then
    node = read(at)
    at:take(")")
  else
    node = expressions.read_name(at)
  end
  while true do
    if at:accept(".") then
      node = expressions.index(at, node)
    elseif at:accept("[") then
      node = expressions.index(at, node, read(at))
      at:take("]")
    elseif at:accept(":") then
      node = read_call(at, expressions.index(at, node), true)
    elseif at:peek() == "(" or at:peek() == "{" or at:peek() == "string" then
      node = read_call(at, node)
    else
      return node
    end
  end
end

---@param at TokenReader
---@return Syntax
local function read_simple(at)
  local token_type = at:peek()
  if token_type == "number" then
    local value = at:take("number")
    return at:node(value and "constant" or "unknown", { value = value })
  elseif at:accept("true") or at:accept("false") then
    return at:node("constant", { value = token_type == "true" })
  elseif at:accept("nil") or at:accept("...") then
    return at:node(token_type == "nil" and "constant" or "vararg")
  end
  return at:accept("function") and expressions.read_function(at) or read_literal(at) or expressions.read_suffixed(at)
end

---@param at TokenReader
---@param left Syntax? nil if the operator has one operand
---@param priority integer what binds more tightly than this belongs to the right operand
---@return Syntax
local function read_operation(at, left, priority)
  local operator = at:peek()
  at:take(operator)
  local use, line = IS_TEST[operator] and "test" or "operand", at.tokens.lines[at.position - 1]
  if left and operator == "and" then
    guards.note(left)
  elseif left then
    left.use = use
  end
  local right = read(at, priority)
  right.use = use
  return at:node("operation", { operator = operator, left = left, right = right, line = line })
end

---@param at TokenReader
---@param least integer? stops before an operator of this priority, or a lower one
---@return Syntax
function read(at, least)
  local node = IS_UNARY[at:peek()] and read_operation(at, nil, UNARY) or read_simple(at)
  while (PRIORITIES[at:peek()] or 0) > (least or 0) do
    local operator = at:peek()
    node = read_operation(at, node, PRIORITIES[operator] - (operator == "^" and 1 or 0))
  end
  return node
end
expressions.read = read

return expressions
