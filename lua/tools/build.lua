-- cgame build GAME -o OUT
local bundle = require("tools.bundle")
local disk = require("tools.disk")
local errors = require("core.errors")
local files = require("core.files")
local manifest = require("core.manifest")
local native = require("core.native")
local options = require("tools.options")
local source = require("core.source")

local build = {}

build.options = { ["-o"] = "text" }

---Removes what an earlier build wrote, and nothing else.
---@param folder string
local function clear_earlier_build(folder)
  local manifest_path = folder .. "/" .. manifest.NAME
  local kind = files.disk_kind(folder)
  if kind == "missing" or native.disk_is_empty_folder(folder) then
    return
  elseif kind ~= "folder" or files.disk_kind(manifest_path) ~= "file" then
    errors.raise("%s exists and is not an earlier build; name a new or empty folder", folder)
  end
  for path in pairs(manifest.decode(disk.read(manifest_path)).files) do
    -- Each folder on the way up goes too, if that leaves it empty.
    local rest = type(path) == "string" and not ("/" .. path):find("/%.") and path
    while rest and os.remove(folder .. "/" .. rest) do
      rest = rest:match("^(.+)/")
    end
  end
end

---@param parsed Options
---@return integer status
function build.main(parsed)
  local path = options.one_game(parsed)
  local output = parsed.o or options.reject("name the output with -o")
  local entries = bundle.gather(source.open(path), output)
  if output:lower():find("%.cgame$") or output:lower():find("%.zip$") then
    disk.replace(output, function(temporary_path)
      bundle.write_archive(entries, temporary_path)
    end)
  else
    clear_earlier_build(output)
    for _, entry in ipairs(entries) do
      disk.write(output .. "/" .. entry.path, bundle.contents(entry))
    end
  end
  print(("Built %s from %d files."):format(output, #entries - 1))
  return 0
end

return build
