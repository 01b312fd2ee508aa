-- What `require("utf8")` gives a game: Lua 5.3's library of that name, which LÖVE has too.
local errors = require("core.errors")
local types = require("core.types")

local utf8 = { charpattern = "[%z\1-\127\194-\244][\128-\191]*" }

local LAST_CODE = 0x10ffff
local TEXT = { subject = "utf8: the text", type = "string" }
local PLACE = { subject = "utf8: a position or a count", type = "integer" }
local CODE = { subject = "utf8.char: a code", type = "integer", min = 0, max = LAST_CODE }

---The first code that needs each number of continuation bytes.
local FIRST_CODES = { 0x80, 0x800, 0x10000 }

---@param text string
---@param place integer
---@return boolean
local function is_continuation(text, place)
  local byte = text:byte(place) or 0
  return byte >= 0x80 and byte < 0xc0
end

---@param text string
---@param place integer
---@return integer? code nil for an invalid sequence
---@return integer next_place
local function decode(text, place)
  local first = text:byte(place)
  if first < 0x80 then
    return first, place + 1
  end
  local count = first >= 0xf0 and 3 or first >= 0xe0 and 2 or 1
  local code, is_valid = first % 2 ^ (6 - count), first >= 0xc0 and first < 0xf8
  for index = place + 1, place + count do
    is_valid = is_valid and is_continuation(text, index)
    code = code * 64 + (text:byte(index) or 0) % 64
  end
  return is_valid and code >= FIRST_CODES[count] and code <= LAST_CODE and code or nil, place + count + 1
end

---A negative position counts from the end.
---@param text string
---@param place any
---@param lowest number
---@param highest number
---@return integer
local function check_place(text, place, lowest, highest)
  local absolute = types.check(PLACE, place) < 0 and math.max(#text + place + 1, 0) or place
  if absolute < lowest or absolute > highest then
    errors.raise("utf8: position %d is outside the text", place)
  end
  return absolute
end

---@param text string
---@param place integer
---@return integer code
---@return integer next_place
local function decode_or_raise(text, place)
  local code, next_place = decode(text, place)
  return code or errors.raise("utf8: invalid UTF-8 at byte %d", place), next_place
end

---@param ... integer
---@return string
function utf8.char(...)
  ---@type any[]
  local pieces = { ... }
  for index = 1, select("#", ...) do
    local code, tail, room = types.check(CODE, pieces[index]), "", 0x80
    while code >= room do
      tail, code = string.char(0x80 + code % 64) .. tail, math.floor(code / 64)
      room = 0x40 / 2 ^ #tail
    end
    pieces[index] = string.char(tail == "" and code or 0x100 - 2 * room + code) .. tail
  end
  return table.concat(pieces)
end

---@param text string
---@return fun(): integer?, integer?
function utf8.codes(text)
  text = types.check(TEXT, text)
  local next_place = 1
  return function()
    if next_place <= #text then
      local place = next_place
      local code, following = decode_or_raise(text, place)
      next_place = following
      return place, code
    end
  end
end

---@param text string
---@param first integer?
---@param last integer?
---@return integer ...
function utf8.codepoint(text, first, last)
  local place, codes = check_place(types.check(TEXT, text), first or 1, 1, math.huge), {}
  last = check_place(text, last or place, 0, #text)
  while place <= last do
    codes[#codes + 1], place = decode_or_raise(text, place)
  end
  return unpack(codes)
end

---@param text string
---@param first integer?
---@param last integer?
---@return integer? count
---@return integer? place of the first invalid byte
function utf8.len(text, first, last)
  local place, count = check_place(types.check(TEXT, text), first or 1, 1, #text + 1), 0
  last = check_place(text, last or -1, 0, #text)
  while place <= last do
    local code, next_place = decode(text, place)
    if not code then
      return nil, place
    end
    place, count = next_place, count + 1
  end
  return count
end

---@param text string
---@param count integer
---@param start integer?
---@return integer?
function utf8.offset(text, count, start)
  local ending = #types.check(TEXT, text) + 1
  local default_start = types.check(PLACE, count) < 0 and ending or 1
  local place = check_place(text, start or default_start, 1, ending)
  if count ~= 0 and is_continuation(text, place) then
    errors.raise("utf8.offset: position %d is inside a character", place)
  end
  local step = count > 0 and 1 or -1
  for _ = count > 0 and 2 or 1, math.abs(count) do
    repeat
      place = place + step
    until place <= 1 or not is_continuation(text, place)
    if place < 1 or place > ending then
      return nil
    end
  end
  while place > 1 and is_continuation(text, place) do
    place = place - 1
  end
  return place
end

return utf8
