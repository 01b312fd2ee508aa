-- What ships of a game: its scripts as bytecode, its assets, and a manifest.
local disk = require("tools.disk")
local errors = require("core.errors")
local files = require("core.files")
local manifest = require("core.manifest")
local native = require("core.native")
local runtimes = require("tools.runtimes")
local scripts = require("core.scripts")
local shipped = require("core.shipped")

local bundle = {}

---@class Entry
---@field path string in the built game
---@field bytes string? what to write; an asset is read only when it is written

---Formats that are compressed already. Seeking in them is also cheap only while they are stored.
local STORED = { png = true, jpg = true, jpeg = true, webp = true, ogg = true, mp3 = true, flac = true, wav = true }

---Whether a file of the machine's is an archive or an executable that cgame made.
---@param path string
---@return boolean
local function is_output_file(path)
  if path:lower():find("%.cgame$") then
    return true
  end
  local start = disk.read(path, 4)
  return (start == "\127ELF" or start:find("^MZ") ~= nil)
    and disk.read(path):find(runtimes.SIGNATURE, 1, true) ~= nil
end

---@param source Source
---@param output string? the real path of this build's output, if it exists
---@return string[] paths
function bundle.find_files(source, output)
  local paths, open_folders = {}, {}

  ---@param path string
  local function visit(path)
    local kind = files.kind(path)
    local real = source.folder and disk.real_path(source.folder .. "/" .. path)
    if real and (real == output or open_folders[real]) then
      return
    elseif kind == "file" then
      paths[#paths + 1] = not (real and is_output_file(real)) and path or nil
    elseif kind == "folder" and (path == "" or files.kind(path .. "/" .. manifest.NAME) == "missing") then
      open_folders[real or path] = true
      for _, name in ipairs(files.list(path)) do
        local inner = path == "" and name or path .. "/" .. name
        if shipped.is_name_kept(inner) then
          visit(inner)
        end
      end
      open_folders[real or path] = nil
    elseif kind ~= "folder" then
      errors.warn("left out '%s': it is not a file that can be read", path)
    end
  end

  visit("")
  return paths
end

---@param path string
---@param bytes string
---@return string? bytecode
---@return string? message
local function compile(path, bytes)
  local chunk, message = scripts.compile(path, bytes)
  -- Not stripped, so that errors keep their file and line.
  return chunk and (scripts.is_bytecode(bytes) and bytes or string.dump(chunk)), message
end

---Compiles every script. Raises one error with all that do not compile.
---@param source Source
---@param output string where the result will go
---@return Entry[] entries the manifest first
function bundle.gather(source, output)
  local real_output = disk.real_path(output)
  local is_in_game = real_output and source.folder and not source.is_single_file
    and (real_output .. "/"):sub(1, #source.folder + 1) == source.folder .. "/"
  if real_output and real_output == source.folder and not source.is_single_file then
    errors.raise("%s is the game's own folder", output)
  elseif files.disk_kind(output) == "file" and (is_in_game or output:find("%.lua$")) and not is_output_file(output) then
    errors.raise("%s is one of the game's files, and would be overwritten", output)
  end

  local entries, checksums, complaints = { { path = manifest.NAME } }, {}, {}
  for _, path in ipairs(source.is_single_file and { source.main } or bundle.find_files(source, real_output)) do
    local entry, is_script = { path = path == source.main and "main.lua" or path }, path:lower():find("%.lua$")
    local bytes = files.must_read(path, is_script and scripts.SIZE_LIMIT)
    if is_script then
      entry.bytes, complaints[#complaints + 1] = compile(path, bytes)
    end
    checksums[entry.path] = native.checksum(entry.bytes or bytes)
    entries[#entries + 1] = entry
  end
  if #complaints > 0 then
    error(table.concat(complaints, "\n"), 0)
  end
  entries[1].bytes = manifest.encode { id = source.id, files = checksums }
  return entries
end

---@param entry Entry
---@return string
function bundle.contents(entry)
  return entry.bytes or files.must_read(entry.path)
end

---@param entries Entry[]
---@param path string
function bundle.write_archive(entries, path)
  local subject = "can't write " .. path
  errors.check(native.archive_writer_open(path), subject)
  local ok, failure = errors.attempt(function()
    for _, entry in ipairs(entries) do
      local bytes, extension = bundle.contents(entry), entry.path:lower():match("%.(%w+)$")
      errors.check(native.archive_writer_add(entry.path, bytes, #bytes, not STORED[extension]), subject)
    end
  end)
  local closed = native.archive_writer_close()
  if not ok then
    errors.rethrow(failure)
  end
  errors.check(closed, subject)
end

return bundle
