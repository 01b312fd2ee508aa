-- The runtimes that a game can be fused to: finding one, and writing its record of the game.
local disk = require("tools.disk")
local errors = require("core.errors")
local ffi = require("ffi")
local files = require("core.files")
local native = require("core.native")

local runtimes = {}

---Each target's file.
runtimes.NAMES = { linux = "cgame", windows = "cgame.exe" }

---Where they are kept, from this executable's folder: in a checkout, in build/portable, and once installed.
local FOLDERS = { "portable", ".", "../lib/cgame" }

local RECORD_SIZE = ffi.sizeof("FusedRecord") --[[@as integer]]

local own = native.fused_record()

---What marks an executable as cgame's.
runtimes.SIGNATURE = ffi.string(own.signature)

---@return string
function runtimes.own_path()
  return assert(disk.real_path(ffi.string(native.process_executable())))
end

---@param bytes string an executable
---@return any? record a copy of its FusedRecord
---@return integer? start
local function find_record(bytes)
  local start = bytes:find(runtimes.SIGNATURE, 1, true)
  if not start or start + RECORD_SIZE > #bytes then
    return nil
  end
  local record = ffi.new("FusedRecord")
  ffi.copy(record, bytes:sub(start, start + RECORD_SIZE - 1), RECORD_SIZE)
  return record, start
end

---@param record any
---@param field string
---@return string
local function text_of(record, field)
  return (ffi.string(record[field], ffi.sizeof(record[field])):match("^%Z*"))
end

---Why a game that works in this cgame might not work in a runtime.
---@param record any
---@return string?
local function find_mismatch(record)
  if text_of(record, "sources") ~= text_of(own, "sources") then
    return "it was built from other sources than this cgame"
  elseif text_of(record, "luajit") ~= text_of(own, "luajit") or not ffi.abi("gc64") then
    return "it can't load the bytecode of this cgame's LuaJIT, so run the portable cgame's own `fuse`"
  end
end

---@param target string
---@return string? bytes
---@return string? problem why there is none
function runtimes.find_portable(target)
  local own_path = runtimes.own_path()
  if text_of(own, "portable_for") == target then
    return disk.read(own_path)
  end
  local problem
  for _, folder in ipairs(FOLDERS) do
    local path = ("%s/%s/%s"):format(own_path:match("^(.*)/"), folder, runtimes.NAMES[target])
    local bytes = files.disk_kind(path) == "file" and disk.read(path) or ""
    local record = find_record(bytes)
    if record and text_of(record, "portable_for") == target and record.size == 0 then
      local mismatch = find_mismatch(record)
      if not mismatch then
        return bytes
      end
      problem = problem or ("the portable runtime %s is of no use: %s"):format(disk.real_path(path), mismatch)
    end
  end
  return nil, problem or ("there is no portable runtime for %s"):format(target)
end

---Writes the runtime, with its record of where the archive is, and then the archive.
---@param path string
---@param runtime string
---@param archive string
function runtimes.write_fused(path, runtime, archive)
  local record, start = find_record(runtime)
  assert(record and start)
  record.offset, record.size = #runtime, #archive
  local before, after = runtime:sub(1, start - 1), runtime:sub(start + RECORD_SIZE)
  disk.write(path, before, ffi.string(record, RECORD_SIZE), after, archive)
  errors.check(native.disk_make_executable(path))
end

return runtimes
