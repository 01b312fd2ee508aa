-- cgame new FOLDER
local disk = require("tools.disk")
local errors = require("core.errors")
local ffi = require("ffi")
local files = require("core.files")
local host = require("host")
local native = require("core.native")
local options = require("tools.options")
local random_streams = require("core.random_streams")
local stubs = require("tools.stubs")

local new = {}

new.options = {}

local ID_STEM_LIMIT = 40

---@param text string
---@return string source
local function quote(text)
  return (("%q"):format(text):gsub("\\\n", "\\n"))
end

---The id names the save folder on every player's machine, so two games called "pong" must not share it.
---@param name string
---@return string
local function make_id(name)
  local stem = name:lower():gsub("%W+", "-"):sub(1, ID_STEM_LIMIT):gsub("^%-", ""):gsub("%-$", "")
  math.randomseed(random_streams.new_seed())
  return ("%s-%06x"):format(stem ~= "" and stem or "game", math.random(0, 0xffffff))
end

---@param folder string
local function write_template(folder)
  local name = assert(disk.real_path(folder)):match("([^/\\]*)$")
  local is_utf8 = host.json_encode(name) ~= nil
  local settings = { ['"Starfall"'] = is_utf8 and quote(name) or nil, ['"starfall"'] = quote(make_id(name)) }
  local file = native.embedded_list_assets()
  while file.name ~= nil do
    local path, bytes = ffi.string(file.name):match("^template/(.*)"), ffi.string(file.bytes, file.size)
    if path then
      disk.write(folder .. "/" .. path, path == "conf.lua" and bytes:gsub('"%a+"', settings) or bytes)
    end
    file = file + 1
  end
end

---@param parsed Options
---@return integer status
function new.main(parsed)
  local folder = parsed[1]
  if #parsed ~= 1 or folder == "" then
    options.reject("name one new folder")
  elseif files.disk_kind(folder) ~= "missing" and not native.disk_is_empty_folder(folder) then
    errors.raise("%s exists and is not an empty folder; name a new or empty one", folder)
  end
  errors.check(native.disk_make_folders(folder))
  write_template(folder)
  stubs.write(folder)
  print(("Made a game in %s. To play it, give that folder to cgame."):format(folder))
  return 0
end

return new
