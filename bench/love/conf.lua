function love.conf(settings)
  settings.window.vsync = 0
  settings.modules.audio = false
  settings.modules.joystick = false
end
