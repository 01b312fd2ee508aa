-- A game whose recording holds every type of record, event and answer. It only keeps what it is told, so any error
-- in a replay is the engine's.
local EVENTS = {
  { "keypressed", "a" }, { "textinput", "é" }, { "textedited", "ni" }, { "keyreleased", "a" },
  { "mousemoved", 1.5, 2 }, { "mousepressed", 3, -4 }, { "mousereleased", 3, 4 }, { "wheelmoved", 0, 1 },
  { "touchpressed", 1, 5, 6 }, { "touchmoved", 1, 6, 6 }, { "joystickadded", 1 }, { "joystickpressed", 1, 2 },
  { "joystickaxis", 1, 1, 0.5 }, { "joystickhat", 1, 1, "lu" }, { "gamepadpressed", 1, "a" },
  { "gamepadaxis", 1, "leftx", -1 }, { "resize", 40, 30 }, { "focus", false }, { "joystickremoved", 1 },
}

function component.init(component, block)
  local sent = 0
  cs.input.bind("jump", "a", "pad:a", "mouse:1")
  cs.input.set_source(function()
    if sent < cs.timing.step_count * 5 and EVENTS[sent + 1] then
      sent = sent + 1
      return unpack(EVENTS[sent])
    end
  end)
  block:spawn { collider = { width = 4, height = 4 }, body = true }
  cs.save.write("slot", { 1 })
end

function component.update(component)
  local file = io.open("conf.lua")
  component.told = {
    os.time(), os.date("*t"), cs.timing.get_time(), cs.window.get_size(), cs.input.pressed("jump"), cs.save.list(),
    cs.save.read("slot"), cs.save.read("earlier"), cs.save.read_file("none"), cs.save.get_folder(),
    cs.audio.get_music(), cs.mouse.get_world_position(), file and file:read("*l"), file and file:close(),
  }
end
