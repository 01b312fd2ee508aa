-- The bytes of a recording, which docs/replay-format.md describes.
local ffi = require("ffi")
local tables = require("core.tables")

local format = {}

format.SIGNATURE = "cgamerec"
format.VERSION = 1
format.HEADER_SIZE = #format.SIGNATURE + 12
format.SIZE_LIMIT = 2 ^ 28

---The types of record. Each from STEP on begins a turn, to which the others after it belong.
format.START, format.EVENT, format.ANSWER, format.SUBJECT, format.CHECK = 1, 2, 3, 4, 5
format.STEP, format.FRAME, format.STOP, format.END = 6, 7, 8, 9

---A frame's place between two steps is a whole number of these.
format.FRAME_PARTS = 255

---For one record, with all its tables.
local VALUES_LIMIT, ENTRIES_LIMIT, DEPTH_LIMIT = 1000, 2 ^ 18, 8

local SPECIAL, WHOLE, NEGATIVE, TEXT, NEW_WORD, WORD, TABLE = 0, 1, 2, 3, 4, 5, 6
local NIL, FALSE, TRUE, DOUBLE = 0, 1, 2, 3
local WHOLE_LIMIT, WORD_LENGTH, WORDS_LIMIT = 2 ^ 45, 64, 2 ^ 16

---@type any
local double = ffi.new("double[1]")

---A list that may have holes.
---@class Values
---@field n integer
---@field [integer] any

---@param ... any
---@return Values
function format.pack(...)
  return { n = select("#", ...), ... }
end

---@param size integer of the records that the checksum covers
---@param checksum integer
---@return string
function format.header(size, checksum)
  return format.SIGNATURE .. ffi.string(ffi.new("uint32_t[3]", format.VERSION, size, checksum), 12)
end

---@param bytes string
---@return integer version
---@return integer size
---@return integer checksum
function format.read_header(bytes)
  local numbers = ffi.new("uint32_t[3]")
  local present = bytes:sub(#format.SIGNATURE + 1, format.HEADER_SIZE)
  ffi.copy(numbers, present, #present)
  return numbers[0], numbers[1], numbers[2]
end

---@param output string.buffer
---@return fun(record_type: integer, ...) put
function format.new_encoder(output)
  local words, word_count = {}, 0

  ---@param number integer
  local function put_count(number)
    while number >= 128 do
      output:put(string.char(number % 128 + 128))
      number = math.floor(number / 128)
    end
    output:put(string.char(number))
  end

  ---@param number number
  local function put_number(number)
    if number % 1 == 0 and math.abs(number) < WHOLE_LIMIT and 1 / number ~= -math.huge then
      return put_count(math.abs(number) * 8 + (number < 0 and NEGATIVE or WHOLE))
    end
    put_count(DOUBLE * 8 + SPECIAL)
    double[0] = number
    output:putcdata(double, 8)
  end

  ---@param text string
  ---@param may_be_word boolean
  local function put_string(text, may_be_word)
    if words[text] then
      return put_count(words[text] * 8 + WORD)
    end
    local is_word = may_be_word and #text <= WORD_LENGTH and word_count < WORDS_LIMIT
    if is_word then
      words[text], word_count = word_count, word_count + 1
    end
    put_count(#text * 8 + (is_word and NEW_WORD or TEXT))
    output:put(text)
  end

  ---@param value any
  ---@param may_be_word boolean
  local function put_value(value, may_be_word)
    if type(value) == "number" then
      put_number(value)
    elseif type(value) == "string" then
      put_string(value, may_be_word)
    elseif type(value) == "table" then
      local keys = tables.sorted_keys(value)
      put_count(#keys * 8 + TABLE)
      for _, key in ipairs(keys) do
        put_value(key, true)
        put_value(value[key], true)
      end
    else
      put_count((value == true and TRUE or value == false and FALSE or NIL) * 8 + SPECIAL)
    end
  end

  return function(record_type, ...)
    put_count(select("#", ...) * 16 + record_type)
    for index = 1, select("#", ...) do
      put_value(select(index, ...), record_type ~= format.CHECK)
    end
  end
end

---The error for bytes that are no record.
format.MALFORMED = {}

---@param is_true any
local function expect(is_true)
  if not is_true then
    error(format.MALFORMED)
  end
end
format.expect = expect

---@param bytes string
---@return number
local function to_double(bytes)
  local last_two = bytes:byte(8) % 128 * 256 + bytes:byte(7)
  local is_nan = last_two > 0x7ff0 or (last_two == 0x7ff0 and bytes:find("^%z%z%z%z%z%z") == nil)
  ffi.copy(double, bytes, 8)
  -- LuaJIT would take some NaNs for pointers.
  return is_nan and 0 / 0 or double[0]
end

---@param bytes string a whole recording
---@return fun(): integer, Values, integer take gives the next record's type, its values, and the offset after it
function format.new_decoder(bytes)
  local offset, words, entries = format.HEADER_SIZE, {}, 0

  ---@return integer
  local function take_count()
    local number, weight = 0, 1
    repeat
      offset = offset + 1
      local byte = bytes:byte(offset)
      expect(byte and weight < 2 ^ 49)
      number, weight = number + byte % 128 * weight, weight * 128
    until byte < 128
    return number
  end

  ---@param size integer
  ---@return string
  local function take_bytes(size)
    expect(offset + size <= #bytes)
    offset = offset + size
    return bytes:sub(offset - size + 1, offset)
  end

  ---@param depth integer
  ---@return any
  local function take_value(depth)
    local head = take_count()
    local sort, number = head % 8, math.floor(head / 8)
    if sort == WHOLE or sort == NEGATIVE then
      return sort == WHOLE and number or -number
    elseif sort == TEXT or sort == NEW_WORD then
      local text = take_bytes(number)
      words[#words + 1] = sort == NEW_WORD and #words < WORDS_LIMIT and text or nil
      return text
    elseif sort == WORD then
      expect(words[number + 1])
      return words[number + 1]
    elseif sort == TABLE then
      entries = entries + number
      expect(depth < DEPTH_LIMIT and entries <= ENTRIES_LIMIT)
      local map = {}
      for _ = 1, number do
        local key = take_value(DEPTH_LIMIT)
        expect(key ~= nil and key == key)
        map[key] = take_value(depth + 1)
      end
      return map
    end
    expect(sort == SPECIAL and number <= DOUBLE)
    if number == DOUBLE then
      return to_double(take_bytes(8))
    end
    return (select(number + 1, nil, false, true))
  end

  return function()
    local head = take_count()
    local values = { n = math.floor(head / 16) }
    expect(values.n <= VALUES_LIMIT)
    entries = 0
    for index = 1, values.n do
      values[index] = take_value(0)
    end
    return head % 16, values, offset
  end
end

return format
