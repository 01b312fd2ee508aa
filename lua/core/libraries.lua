-- Has `ffi.load` look for a game's own native libraries before the machine's.
local errors = require("core.errors")
local ffi = require("ffi")
local files = require("core.files")
local native = require("core.native")
local types = require("core.types")

local libraries = {}

local NAME = { subject = "ffi.load: name", type = "string" }

local load_library = ffi.load

---The files that a name may mean: "lib/noise" gives lib/libnoise.so, lib/noise.so and itself.
---@param name string
---@return string[]
local function paths_for(name)
  local folder, base = name:match("^(.-)([^/]*)$")
  local suffix = native.string(native.library_suffix())
  return { folder .. "lib" .. base .. suffix, name .. suffix, base:find(".", 1, true) and name or nil }
end

---@param source Source
---@param name string
---@param is_global boolean?
---@return any
local function load(source, name, is_global)
  local home = source.folder or native.string(native.disk_real_path(source.archive)):match("^(.*)/")
  local packed
  for _, path in ipairs(types.check(NAME, name):find("^/") and {} or paths_for(name)) do
    local whole = home .. "/" .. path
    if files.disk_kind(whole) == "file" then
      return load_library(ffi.string(errors.check(native.library_name_for_ffi(whole), "ffi.load")), is_global)
    end
    packed = packed or files.kind(path) == "file" and path
  end
  if packed then
    errors.raise("ffi.load: '%s' can't be loaded from inside an archive; copy it to %s/%s", packed, home, packed)
  end
  return load_library(name, is_global)
end

---@param source Source
function libraries.install(source)
  function ffi.load(name, is_global)
    return load(source, name, is_global)
  end
end

return libraries
