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

---@api Conf # What conf.lua returns.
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
  id = { type = "string", doc = "The name of the game's save folder; by default, that of the game's own." },
  title = { type = "string", default = "cgame", doc = "The window's title." },
  width = {
    type = "integer", default = 800, min = 1, max = SIDE_LIMIT,
    doc = "The width of the screen that the game sees.",
  },
  height = { type = "integer", default = 600, min = 1, max = SIDE_LIMIT, doc = "The screen's height." },
  window_width = {
    type = "integer", optional = true, min = 1, max = SIDE_LIMIT,
    doc = "The window's width at the start.",
  },
  window_height = {
    type = "integer", optional = true, min = 1, max = SIDE_LIMIT,
    doc = "The window's height at the start.",
  },
  min_width = { type = "integer", default = 1, min = 1, max = SIDE_LIMIT, doc = "The narrowest window." },
  min_height = { type = "integer", default = 1, min = 1, max = SIDE_LIMIT, doc = "The lowest window." },
  fullscreen = { type = "boolean", default = false, doc = "Covers the desktop." },
  resizable = { type = "boolean", default = true, doc = "Whether the player may resize the window." },
  borderless = { type = "boolean", default = false, doc = "The window has no frame." },
  high_dpi = { type = "boolean", default = true, doc = "Draws with every pixel of a high-density display." },
  icon = { type = "string", optional = true, doc = "The path of the window's icon." },
  scale = {
    type = "choice", default = "fit", choices = { "fit", "integer", "none" },
    doc = "How the screen fills a window of another size.",
  },
  filter = {
    type = "choice", default = "linear", choices = { "linear", "nearest" },
    doc = 'How scaled images are sampled; "nearest" for pixel art.',
  },
  rate = { type = "number", default = 60, min = 1, max = 1000, doc = "Steps a second." },
  vsync = { type = "boolean", default = true, doc = "Frames wait for the display." },
  max_fps = {
    type = "number", optional = true, allows_infinity = true, min = 1,
    doc = "The most frames a second; by default, the display's rate.",
  },
  background = { type = "color", default = "#000000", doc = "The colour behind everything." },
}
conf.KEYS = KEYS

---@param source Source
---@return table given what conf.lua returns, unchecked
function conf.read_given(source)
  if source.is_single_file then
    return {}
  end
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

---Checks the settings, and adds the defaults.
---@param given table
---@param source Source
---@return Conf
function conf.settle(given, source)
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

---@param source Source
---@return Conf
function conf.read(source)
  return conf.settle(conf.read_given(source), source)
end

return conf
