-- Reads conf.lua.
local errors = require("core.errors")
local ffi = require("ffi")
local files = require("core.files")
local globals = require("core.globals")
local scripts = require("core.scripts")
local suggest = require("core.suggest")
local tables = require("core.tables")
local types = require("core.types")

local conf = {}

local PATH = "conf.lua"
local SIDE_LIMIT = ffi.C.WINDOW_SIDE_LIMIT --[[@as integer]]

---@class Conf
---@field id string
---@field title string
---@field width integer
---@field height integer
---@field window_width integer
---@field window_height integer
---@field min_width integer
---@field min_height integer
---@field fullscreen boolean
---@field resizable boolean
---@field borderless boolean
---@field high_dpi boolean
---@field icon string?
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
  width = { type = "integer", default = 800, min = 1, max = SIDE_LIMIT },
  height = { type = "integer", default = 600, min = 1, max = SIDE_LIMIT },
  window_width = { type = "integer", optional = true, min = 1, max = SIDE_LIMIT },
  window_height = { type = "integer", optional = true, min = 1, max = SIDE_LIMIT },
  min_width = { type = "integer", default = 1, min = 1, max = SIDE_LIMIT },
  min_height = { type = "integer", default = 1, min = 1, max = SIDE_LIMIT },
  fullscreen = { type = "boolean", default = false },
  resizable = { type = "boolean", default = true },
  borderless = { type = "boolean", default = false },
  high_dpi = { type = "boolean", default = true },
  icon = { type = "string", optional = true },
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

---A side of the window that is left out keeps the screen's shape.
---@param settings Conf
local function complete_window_size(settings)
  local zoom = settings.window_width and settings.window_width / settings.width
    or (settings.window_height or settings.height) / settings.height
  for _, side in ipairs { "width", "height" } do
    local length = settings["window_" .. side] or math.floor(settings[side] * zoom + 0.5)
    settings["window_" .. side] = math.min(math.max(length, settings["min_" .. side]), SIDE_LIMIT)
  end
end

---@param settings Conf
---@return any a C WindowSettings, which points into `settings`
function conf.for_window(settings)
  local window = ffi.new("WindowSettings", { scale = "SCALE_MODE_" .. settings.scale:upper() })
  for _, key in ipairs {
    "title", "width", "height", "window_width", "window_height", "vsync", "fullscreen", "resizable", "borderless",
    "high_dpi",
  } do
    window[key] = settings[key]
  end
  return window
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
    local value = given[key]
    if value == nil then
      value = spec.default
    end
    settings[key] = types.check(spec, value)
  end
  if given.id and (given.id:find('[%c/\\:*?"<>|]') or given.id:find("^%.*$") or #given.id > 255) then
    errors.raise("%s: id %s can't be the name of a folder", PATH, errors.show(given.id))
  end
  complete_window_size(settings)
  return settings
end

return conf
