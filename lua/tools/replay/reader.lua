-- Checks a whole recording, and then hands it out a turn at a time.
local disk = require("tools.disk")
local errors = require("core.errors")
local events = require("core.events")
local ffi = require("ffi")
local files = require("core.files")
local format = require("tools.replay.format")
local native = require("core.native")
local tuples = require("core.tuples")

local reader = {}

local expect = format.expect

---@class RecordingStart
---@field cgame string
---@field id string
---@field seed number
---@field arguments string[]
---@field is_interpreted boolean

---The start, a step, a frame, the stop or the end, with what came in during it.
---@class Turn
---@field type integer
---@field values Values
---@field events Values[]
---@field answers Values[] each a question, which asking of it this is, and the answer
---@field subjects string[] those of the checks that are new
---@field check string?

---@param value any
---@param min number
---@param max number
---@return boolean
local function is_whole(value, min, max)
  return type(value) == "number" and value % 1 == 0 and value >= min and value <= max
end

---@type table<integer, fun(values: Values): any>
local IS_VALID = {}

IS_VALID[format.START] = function(values)
  local start = values[1]
  expect(type(start) == "table" and type(start.arguments) == "table")
  for _, argument in pairs(start.arguments) do
    expect(type(argument) == "string")
  end
  return type(start.cgame) == "string" and type(start.id) == "string" and tuples.is_finite(start.seed)
end

IS_VALID[format.EVENT] = function(values)
  local specs = events.arguments[values[1] or false]
  for index, spec in ipairs(specs or {}) do
    local value = values[index + 1]
    local is_number = spec.type == "number" or spec.type == "integer"
    expect(is_number and tuples.is_finite(value) or not is_number and type(value) == spec.type)
  end
  return specs and values.n == #specs + 1
end

IS_VALID[format.ANSWER] = function(values)
  return type(values[1]) == "string" and is_whole(values[2], 1, math.huge)
end

IS_VALID[format.SUBJECT] = function(values)
  return type(values[1]) == "string"
end

IS_VALID[format.CHECK] = IS_VALID[format.SUBJECT]

IS_VALID[format.STEP] = function(values)
  return values[1] == nil or values[1] == true
end

IS_VALID[format.FRAME] = function(values)
  return not values[1] or is_whole(values[1], 0, format.FRAME_PARTS)
end

IS_VALID[format.STOP] = function(values)
  return values.n == 0
end

IS_VALID[format.END] = function(values)
  return type(values[1]) == "string" or is_whole(values[1], -2 ^ 31, 2 ^ 31)
end

---@param path string
---@return string bytes
---@return integer sealed_end the offset up to which the checksum holds
local function read_file(path)
  if files.disk_kind(path) ~= "file" then
    errors.raise("%s: there is no such file", path)
  elseif disk.read(path, #format.SIGNATURE) ~= format.SIGNATURE then
    errors.raise("%s is not a recording of cgame's", path)
  end
  local file = assert(io.open(path, "rb"))
  local file_size = file:seek("end")
  file:close()
  if file_size > format.SIZE_LIMIT then
    errors.raise("%s is larger than the limit of %d MiB", path, format.SIZE_LIMIT / 2 ^ 20)
  end
  local bytes = disk.read(path, file_size)
  local version, size, checksum = format.read_header(bytes)
  if version > format.VERSION then
    errors.raise("%s has format %d, and this cgame reads format %d: it is from a newer cgame, or damaged", path,
      version, format.VERSION)
  elseif format.HEADER_SIZE + size > #bytes then
    errors.raise("%s is damaged: it has been cut short", path)
  elseif version == 0 or size == 0
    or native.archive_checksum(ffi.cast("const char *", bytes) + format.HEADER_SIZE, size) ~= checksum then
    errors.raise("%s is damaged: its checksum is wrong", path)
  end
  return bytes, format.HEADER_SIZE + size
end

---@param bytes string
---@return integer offset after the last good record
local function find_good_end(bytes)
  local take, good_end = format.new_decoder(bytes), format.HEADER_SIZE
  local ok, failure = pcall(function()
    local has_ended = false
    while good_end < #bytes do
      local record_type, values, offset = take()
      expect(IS_VALID[record_type] and IS_VALID[record_type](values))
      expect((record_type == format.START) == (good_end == format.HEADER_SIZE))
      expect(not has_ended or record_type == format.SUBJECT or record_type == format.CHECK)
      good_end, has_ended = offset, has_ended or record_type == format.END
    end
  end)
  if not ok and failure ~= format.MALFORMED then
    error(failure, 0)
  end
  return good_end
end

---@param path string
---@return fun(): Turn? take_turn the first is the start
function reader.open(path)
  local bytes, sealed_end = read_file(path)
  -- Past the checksum's reach are a killed game's last moments, perhaps with half a record.
  local good_end = find_good_end(bytes)
  if good_end < sealed_end then
    errors.raise("%s is damaged at byte %d", path, good_end)
  end
  local take = format.new_decoder(bytes)
  ---@type integer?, Values, integer
  local record_type, values, offset = take()
  return function()
    if not record_type then
      return nil
    end
    local turn = { type = record_type, values = values, events = {}, answers = {}, subjects = {} }
    while offset < good_end do
      record_type, values, offset = take()
      if record_type >= format.STEP then
        return turn
      elseif record_type == format.CHECK then
        turn.check = values[1]
      elseif record_type == format.SUBJECT then
        table.insert(turn.subjects, values[1])
      else
        table.insert(record_type == format.EVENT and turn.events or turn.answers, values)
      end
    end
    record_type = nil
    return turn
  end
end

return reader
