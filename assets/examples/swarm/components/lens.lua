-- Works the screen's shader. Other scripts set off its effects, and tweens let them die away.
component.props = { wave_center = cg.vec2(0, 0), wave_radius = 0, wave_strength = 0, pain = 0 }

local shader = cs.shader.load("screen.glsl")

function component.init()
  cs.draw.set_screen_shader(shader)
end

function component.draw_screen(component, block)
  shader:send("wave_center", cg.vec2(block.camera:to_screen(component.wave_center:unpack())))
  shader:send("wave_radius", component.wave_radius * block.camera.zoom)
  shader:send("wave_strength", component.wave_strength)
  shader:send("pain", component.pain)
end

function component.ripple(component, x, y, radius, seconds)
  component.wave_center, component.wave_radius, component.wave_strength = cg.vec2(x, y), 0, 1
  cs.tween.to(component, seconds, { wave_radius = radius })
  cs.tween.to(component, seconds, { wave_strength = 0 }, "quart_in")
  component.block.camera:shake(10, seconds)
end

function component.flinch(component)
  component.pain = 1
  cs.tween.to(component, 0.7, { pain = 0 })
  component.block.camera:shake(14, 0.35)
end
