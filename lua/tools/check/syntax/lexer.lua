-- Splits source that LuaJIT has already compiled, and so is known to be valid, into tokens.
local tables = require("core.tables")

local lexer = {}

local IS_KEYWORD = tables.indices {
  "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in", "local", "nil", "not", "or",
  "repeat", "return", "then", "true", "until", "while",
}

---Lists that lie side by side. A token's type is "name", "string", "number", "eof", or its own text.
---@class Tokens
---@field types string[]
---@field values any[]
---@field lines integer[]
---@field comments { line: integer, text: string, is_alone: boolean }[]

---@param text string
---@param start integer
---@return integer? last where the long bracket that opens at `start` closes
local function find_long_end(text, start)
  local level = text:match("^%[(=*)%[", start)
  return level and select(2, text:find("]" .. level .. "]", start, true))
end

---@param text string
---@param start integer
---@return integer last
local function find_quote_end(text, start)
  local stops, last = "[\\" .. text:sub(start, start) .. "]", start - 1
  repeat
    last = assert(text:find(stops, last + 2))
  until text:sub(last, last) ~= "\\"
  return last
end

---@param text string
---@param start integer
---@return integer last
local function find_number_end(text, start)
  local _, last = text:find("^[%w.]+", start)
  local exponent = text:find("^0[xX]", start) and "^[pP][-+]%w+" or "^[eE][-+]%w+"
  return select(2, text:find(exponent, last)) or last
end

---@param text string
---@param start integer
---@return string type
---@return integer last
local function scan(text, start)
  local _, last = text:find("^[%a_\128-\255][%w_\128-\255]*", start)
  if last then
    local word = text:sub(start, last)
    return IS_KEYWORD[word] and word or "name", last
  elseif text:find("^%-%-", start) or (start == 1 and text:find("^#")) then
    return "comment", find_long_end(text, start + 2) or select(2, text:find("^[^\n]*", start))
  elseif text:find("^%.?%d", start) then
    return "number", find_number_end(text, start)
  end
  last = text:find("^[\"']", start) and find_quote_end(text, start) or find_long_end(text, start)
  if last then
    return "string", last
  end
  local symbol = text:match("^%.%.%.?", start) or text:match("^[=~<>]=", start) or text:match("^::", start)
    or text:sub(start, start)
  return symbol, start + #symbol - 1
end

---@param token_type string
---@param source string
---@return any
local function value_of(token_type, source)
  if token_type == "string" then
    return source:find("^[\"'][^\\]*$") and source:sub(2, -2) or assert(load("return " .. source))()
  end
  return token_type == "number" and tonumber(source) or token_type == "name" and source
end

---@param text string from `clean`
---@return Tokens
function lexer.split(text)
  local tokens, count, line = { types = {}, values = {}, lines = {}, comments = {} }, 0, 1
  local start, line_end = text:find("%S"), text:find("\n", 1, true)
  while start do
    while line_end and line_end < start do
      line, line_end = line + 1, text:find("\n", line_end + 1, true)
    end
    local token_type, last = scan(text, start)
    local source = text:sub(start, last)
    if token_type == "comment" then
      table.insert(tokens.comments, { line = line, text = source, is_alone = tokens.lines[count] ~= line })
    else
      count = count + 1
      tokens.types[count], tokens.values[count], tokens.lines[count] = token_type, value_of(token_type, source), line
    end
    start = text:find("%S", last + 1)
  end
  tokens.types[count + 1], tokens.lines[count + 1] = "eof", line
  return tokens
end

return lexer
