local love = rawget(_G, "love")

-- cgame opens the sound device and the gamepads on first use; LÖVE can be told not to open them.
if love and os.getenv("LEAN") then
  function love.conf(settings)
    settings.modules.audio = false
    settings.modules.joystick = false
  end
end

return {}
