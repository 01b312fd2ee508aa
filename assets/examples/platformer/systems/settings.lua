-- The player's controls, volumes and window, which last from one run to the next.
local settings = {}

function settings.reset_controls()
  cs.input.bind("left", "left", "a", "pad:dpleft", "pad:leftx-")
  cs.input.bind("right", "right", "d", "pad:dpright", "pad:leftx+")
  cs.input.bind("jump", "space", "up", "w", "pad:a")
  cs.input.bind("drop", "down", "s", "pad:dpdown")
  cs.input.bind("pause", "escape", "pad:start")
end

function settings.load()
  local saved = cs.save.read("settings") or {}
  settings.reset_controls()
  cs.input.set_bindings(saved.bindings or {})
  cs.audio.set_volume(saved.music or 0.7, "music")
  cs.audio.set_volume(saved.effects or 1, "effects")
  cs.window.set_fullscreen(saved.fullscreen or false)
end

function settings.save()
  cs.save.write("settings", {
    bindings = cs.input.get_bindings(),
    music = cs.audio.get_volume("music"),
    effects = cs.audio.get_volume("effects"),
    fullscreen = cs.window.is_fullscreen(),
  })
end

return settings
