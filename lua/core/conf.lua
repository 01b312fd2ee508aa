-- Reads conf.lua.
local errors = require("core.errors")
local files = require("core.files")
local globals = require("core.globals")
local scripts = require("core.scripts")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local conf = {}

local PATH = "conf.lua"

---@class Conf
---@field id string
---@field title string
---@field width integer
---@field height integer
---@field scale string
---@field filter string
---@field rate number
---@field vsync boolean
---@field max_fps number?
---@field background number[]

---@type table<string, table>
local KEYS = {
  id = { type = "string" },
  title = { type = "string", default = "cgame" },
  width = { type = "integer", default = 800, min = 1, max = 16384 },
  height = { type = "integer", default = 600, min = 1, max = 16384 },
  scale = { type = "choice", default = "fit", choices = { "fit", "integer", "none" } },
  filter = { type = "choice", default = "linear", choices = { "linear", "nearest" } },
  rate = { type = "number", default = 60, min = 1, max = 1000 },
  vsync = { type = "boolean", default = true },
  max_fps = { type = "number", optional = true, allows_infinity = true, min = 1 },
  background = { type = "color", default = "#000000" },
}

---@return table
local function read_file()
  files.check_case(PATH)
  if files.kind(PATH) == "missing" then
    return {}
  end
  local given = scripts.run(PATH, globals.new_environment())
  if type(given) ~= "table" then
    errors.raise("%s must return a table, not %s", PATH, errors.show(given))
  end
  return given
end

---@param source Source
---@return Conf
function conf.read(source)
  local given = source.is_single_file and {} or read_file()
  for key in tables.sorted_pairs(given) do
    if not KEYS[key] then
      errors.raise("%s: there is no setting %s%s", PATH, errors.show(key), suggest.hint(key, KEYS))
    end
  end
  local settings = {}
  KEYS.id.default = source.id
  for key, spec in tables.sorted_pairs(KEYS) do
    spec.subject = PATH .. ": " .. key
    settings[key] = types.check(spec, given[key] == nil and spec.default or given[key])
  end
  if given.id and (given.id:find('[%c/\\:*?"<>|]') or given.id:find("^%.*$") or #given.id > 255) then
    errors.raise("%s: id %s can't be the name of a folder", PATH, errors.show(given.id))
  end
  return settings
end

return conf
