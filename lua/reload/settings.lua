-- Applies the edits to conf.lua to the open window.
local assets = require("reload.assets")
local conf = require("core.conf")
local cs = require("core.cs")
local errors = require("core.errors")
local game = require("core.game")
local native = require("core.native")
local state = require("core.state")
local tables = require("core.tables")

local settings = {}

---@param new Conf
local function set_screen_size(new)
  errors.check(native.window_set_screen_size(new.width, new.height))
end

---@param new Conf
local function set_window_size(new)
  errors.check(native.window_set_size(new.window_width, new.window_height))
end

---@param new Conf
local function set_min_size(new)
  errors.check(native.window_set_min_size(new.min_width, new.min_height))
end

---@param name string a function of C's
---@return fun(new: Conf, value: any)
local function pass_to(name)
  return function(_, value)
    native[name](value)
  end
end

---@type table<string, fun(new: Conf, value: any)>
local APPLY = {
  title = pass_to("window_set_title"),
  fullscreen = pass_to("window_set_fullscreen"),
  resizable = pass_to("window_set_resizable"),
  borderless = pass_to("window_set_borderless"),
  vsync = pass_to("window_use_vsync"),
  width = set_screen_size,
  height = set_screen_size,
  window_width = set_window_size,
  window_height = set_window_size,
  min_width = set_min_size,
  min_height = set_min_size,
  max_fps = function() end,
  background = function(new)
    game.set_background(new.background)
  end,
  scale = function(new)
    native.window_set_scale("SCALE_MODE_" .. new.scale:upper())
  end,
  icon = function(new)
    errors.check(not new.icon or native.window_set_icon(new.icon), "conf.lua: icon")
  end,
  filter = function(new)
    native.picture_set_default_filter("FILTER_" .. new.filter:upper())
    assets.renew_images()
  end,
}

---What running scripts, timers and saves rely on.
---@type table<string, fun(new: Conf)>
local APPLY_BEFORE_SCRIPTS = {
  rate = function(new)
    state.timing.dt = 1 / new.rate
  end,
  id = function(new)
    cs.systems.game.id = new.id
  end,
}

---Settings that were not edited stay as the game has set them.
---@param source Source
---@param earlier Conf as conf.lua last gave them; is brought up to date
---@param has_run_scripts boolean
function settings.apply(source, earlier, has_run_scripts)
  local new = conf.read(source)
  for key in tables.sorted_pairs(conf.KEYS) do
    local apply = APPLY[key] or not has_run_scripts and APPLY_BEFORE_SCRIPTS[key]
    if not tables.are_equal(new[key], earlier[key]) then
      if apply then
        apply(new, new[key])
        state.conf[key] = new[key]
      else
        errors.warn("conf.lua: the new %s takes effect when cgame is next run", key)
      end
      earlier[key] = new[key]
    end
  end
end

return settings
