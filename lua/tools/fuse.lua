-- cgame fuse GAME -o OUT
local bundle = require("tools.bundle")
local disk = require("tools.disk")
local errors = require("core.errors")
local ffi = require("ffi")
local files = require("core.files")
local native = require("core.native")
local options = require("tools.options")
local source = require("core.source")

local fuse = {}

fuse.options = { ["-o"] = "text" }

---Writes the runtime, with its record of where the archive is, and then the archive.
---@param path string
---@param runtime string
---@param archive string
local function write_fused(path, runtime, archive)
  local signature = bundle.fused_signature()
  local start = assert(runtime:find(signature, 1, true))
  local record = ffi.new("FusedRecord", signature, #runtime, #archive)
  local size = ffi.sizeof(record) --[[@as integer]]
  disk.write(path, runtime:sub(1, start - 1), ffi.string(record, size), runtime:sub(start + size), archive)
  errors.check(native.disk_make_executable(path))
end

---@param parsed Options
---@return integer status
function fuse.main(parsed)
  local path = options.one_game(parsed)
  local output = parsed.o or options.reject("name the output with -o")
  local runtime_path = ffi.string(native.process_executable())
  if files.disk_kind(output) == "folder" or output:find("/$") then
    errors.raise("%s is a folder; name the executable to write", output)
  elseif disk.real_path(output) == disk.real_path(runtime_path) then
    errors.raise("%s is cgame itself", output)
  end
  local entries = bundle.gather(source.open(path), output)
  disk.replace(output, function(temporary_path)
    bundle.write_archive(entries, temporary_path)
    write_fused(temporary_path, disk.read(runtime_path), disk.read(temporary_path))
  end)
  print(("Fused %s from %d files. It needs the same shared libraries as cgame."):format(output, #entries - 1))
  return 0
end

return fuse
