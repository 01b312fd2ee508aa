-- A place in a file's tokens, with the locals that are in scope there.
local reader = {}

---An expression.
---@class Syntax: Place
---@field tag "constant"|"unknown"|"vararg"|"function"|"table"|"name"|"index"|"call"|"operation"
---@field value any a constant's
---@field name string?
---@field variable Variable? nil for a global
---@field use "call"|"index"|"operand"|"test"|"write"|nil what is done with its value
---@field assigned Syntax? what is written to it
---@field is_in_condition boolean?
---@field is_guarded boolean? an earlier condition has looked at it
---@field has_guarded_peers boolean? or at a part of it, or at a variable that gets its value along with it
---@field [string] any `object`, `key`; `callee`, `arguments`, `is_method`; `operator`, `left`, `right`; `fields`;
---`parameters`, `returns`

---@class Variable
---@field name string
---@field value Syntax? what it is declared with
---@field assignments Syntax[] the names that write to it later
---@field peers { are_inspected: boolean? } shared by a function's parameters, or a loop's variables
---@field is_tested boolean?
---@field is_indexed boolean?
---@field owner Syntax? the function whose parameter it is
---@field iterator Syntax? what follows its loop's `in`
---@field range Syntax[]? its loop's numbers
---@field place integer? among the parameters, or the loop's variables

---@class TokenReader
---@field file CheckedFile
---@field tokens Tokens
---@field position integer
---@field scope table<string, Variable>
---@field body Syntax the innermost function
---@field read_block fun(self: TokenReader)
local TokenReader = {}
TokenReader.__index = TokenReader

---@param file CheckedFile
---@param tokens Tokens
---@param read_block fun(self: TokenReader)
---@return TokenReader
function reader.new(file, tokens, read_block)
  return setmetatable({ file = file, tokens = tokens, position = 1, scope = {}, read_block = read_block }, TokenReader)
end

---@param ahead integer?
---@return string type
function TokenReader:peek(ahead)
  return self.tokens.types[self.position + (ahead or 0)]
end

---@param token_type string
---@return boolean
function TokenReader:accept(token_type)
  local is_next = self:peek() == token_type
  self.position = self.position + (is_next and 1 or 0)
  return is_next
end

---@param token_type string
---@return any value
function TokenReader:take(token_type)
  if not self:accept(token_type) then
    error(("%s:%d: cgame check does not know this syntax"):format(self.file.path, self.tokens.lines[self.position]), 0)
  end
  return self.tokens.values[self.position - 1]
end

---A node on the line of the token last taken.
---@param tag string
---@param node table?
---@return Syntax
function TokenReader:node(tag, node)
  node = node or {}
  node.tag, node.file, node.line = tag, self.file, node.line or self.tokens.lines[math.max(self.position - 1, 1)]
  table.insert(self.file.nodes[tag], node)
  return node
end

---@param name string
---@param variable table
---@return Variable
function TokenReader:declare(name, variable)
  variable.name, variable.assignments, variable.peers = name, {}, variable.peers or {}
  self.scope[name], self.file.locals[name] = variable, true
  return variable
end

---@param action fun(self: TokenReader, ...)
---@param ... any
function TokenReader:in_scope(action, ...)
  local outer = self.scope
  self.scope = setmetatable({}, { __index = outer })
  action(self, ...)
  self.scope = outer
end

return reader
