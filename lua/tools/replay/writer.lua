-- Writes a recording as it is made. What the system has been handed outlives the process, however that ends.
local buffer = require("string.buffer")
local disk = require("tools.disk")
local errors = require("core.errors")
local files = require("core.files")
local format = require("tools.replay.format")
local native = require("core.native")

local writer = {}

---@class RecordingWriter
---@field put fun(record_type: integer, ...) keeps a record until `flush`
---@field pending string.buffer
---@field path string
---@field file file*? nil before `open`, and once it is closed
---@field size integer
---@field checksum integer
---@field has_failed boolean?
local Writer = {}
Writer.__index = Writer

---@param path string
---@return RecordingWriter
function writer.new(path)
  local kind = files.disk_kind(path)
  local start = kind == "file" and disk.read(path, #format.SIGNATURE)
  if kind ~= "missing" and start ~= "" and start ~= format.SIGNATURE then
    errors.raise("%s exists and is not a recording; name another file", path)
  end
  local pending = buffer.new()
  return setmetatable({ put = format.new_encoder(pending), pending = pending, path = path, size = 0, checksum = 0 },
    Writer)
end

---Makes the file. Until now an earlier recording of that name was safe.
function Writer:open()
  disk.write(self.path, format.header(0, 0))
  self.file = assert(io.open(self.path, "r+b"))
  self.file:setvbuf("no")
  self.file:seek("end")
  self:seal()
end

---The game is worth more than its recording, so it goes on.
---@param reason string?
function Writer:give_up(reason)
  errors.warn("can't write any more of %s: %s", self.path, reason)
  self.file:close()
  self.file, self.has_failed = nil, true
end

function Writer:flush()
  if not self.file then
    return
  end
  local bytes = self.pending:get()
  if format.HEADER_SIZE + self.size + #bytes > format.SIZE_LIMIT then
    return self:give_up(("it has reached the limit of %d MiB"):format(format.SIZE_LIMIT / 2 ^ 20))
  end
  local written, message = self.file:write(bytes)
  if not written then
    return self:give_up(message)
  end
  self.size, self.checksum = self.size + #bytes, native.archive_extend_checksum(self.checksum, bytes, #bytes)
end

---Has the header vouch for all that is written so far.
function Writer:seal()
  self:flush()
  local file = self.file
  if file and not (file:seek("set") and file:write(format.header(self.size, self.checksum)) and file:seek("end")) then
    self:give_up("the file can't be rewritten")
  end
end

function Writer:close()
  self:seal()
  if self.file then
    self.file:close()
    self.file = nil
  end
end

return writer
