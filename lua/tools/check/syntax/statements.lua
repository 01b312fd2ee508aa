-- Reads a file's statements. They leave no nodes: only the expressions, and what each variable is given.
local expressions = require("tools.check.syntax.expressions")
local guards = require("tools.check.syntax.guards")
local reader = require("tools.check.syntax.reader")
local tables = require("core.tables")

local statements = {}

local ENDS_BLOCK = tables.indices { "end", "else", "elseif", "until", "eof" }

---@param at TokenReader
---@return string[]
local function read_names(at)
  local names = {}
  repeat
    names[#names + 1] = at:take("name")
  until not at:accept(",")
  return names
end

---@param at TokenReader
---@param target Syntax
---@param value Syntax?
local function assign(at, target, value)
  target.use, target.assigned = "write", value or at:node("unknown")
  if target.key then
    target.key.is_key = true
  elseif target.variable then
    table.insert(target.variable.assignments, target)
  end
end

---@param at TokenReader
local function read_do(at)
  at:in_scope(at.read_block)
  at:take("end")
end

---@param at TokenReader
local function read_for(at)
  local names, peers = read_names(at), {}
  local is_numeric = at:accept("=") or not at:accept("in")
  local list = expressions.read_list(at)
  local range, iterator = is_numeric and list or nil, not is_numeric and list[1] or nil
  for place, name in ipairs(names) do
    at:declare(name, { place = place, peers = peers, range = range, iterator = iterator })
  end
  at:take("do")
  read_do(at)
end

---@param at TokenReader
local function read_repeat(at)
  at:read_block()
  at:take("until")
  guards.note(expressions.read(at))
end

---By their first token, which has been taken.
---@type table<string, fun(at: TokenReader)>
local READERS = {
  [";"] = function() end,
  ["break"] = function() end,
  ["do"] = read_do,
  ["::"] = function(at)
    at:take("name")
    at:take("::")
  end,
  ["for"] = function(at)
    at:in_scope(read_for)
  end,
  ["repeat"] = function(at)
    at:in_scope(read_repeat)
  end,
  ["while"] = function(at)
    guards.note(expressions.read(at))
    at:take("do")
    read_do(at)
  end,
  ["if"] = function(at)
    repeat
      guards.note(expressions.read(at))
      at:take("then")
      at:in_scope(at.read_block)
    until not at:accept("elseif")
    at:accept("else")
    read_do(at)
  end,
  ["return"] = function(at)
    if not ENDS_BLOCK[at:peek()] and at:peek() ~= ";" then
      table.insert(at.body.returns, expressions.read_list(at)[1])
    end
  end,
  ["function"] = function(at)
    local target, is_method = expressions.read_name(at), false
    while at:peek() ~= "(" do
      is_method = not at:accept(".") and at:accept(":")
      target = expressions.index(at, target)
    end
    assign(at, target, expressions.read_function(at, is_method))
  end,
  ["local"] = function(at)
    if at:accept("function") then
      local variable = at:declare(at:take("name"), {})
      variable.value = expressions.read_function(at)
      return
    end
    local names = read_names(at)
    local values = at:accept("=") and expressions.read_list(at) or {}
    for place, name in ipairs(names) do
      at:declare(name, { value = values[place] or values[1] and at:node("unknown") })
    end
  end,
}

---@param at TokenReader
local function read_call_or_assignment(at)
  local targets = { expressions.read_suffixed(at) }
  while at:accept(",") do
    targets[#targets + 1] = expressions.read_suffixed(at)
  end
  if at:accept("=") then
    local values = expressions.read_list(at)
    for place, target in ipairs(targets) do
      assign(at, target, values[place])
    end
  end
end

---@param at TokenReader
local function read_block(at)
  while not ENDS_BLOCK[at:peek()] do
    local token_type = at:peek()
    if READERS[token_type] then
      at:take(token_type)
      READERS[token_type](at)
    elseif at.tokens.values[at.position] == "goto" and at:peek(1) == "name" then
      at.position = at.position + 2
    else
      read_call_or_assignment(at)
    end
  end
end

---Fills in the file's `nodes` and `body`.
---@param file CheckedFile
---@param tokens Tokens
function statements.read_file(file, tokens)
  local at = reader.new(file, tokens, read_block)
  at.body = file.body
  read_block(at)
  at:take("eof")
end

return statements
