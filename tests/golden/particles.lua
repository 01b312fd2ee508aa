-- conf: { width = 320, height = 160, background = "#203040" }
-- Each shape; arrows that point where they go; a region; and a turned, squashed local space.
function component.init(component, block)
  local function emitter(transform, particles)
    particles.rate, particles.burst = 0, particles.burst or 300
    block:spawn { transform = transform, particles = particles }
  end
  emitter({ x = 40, y = 40 }, { shape = "circle", radius = 30, speed = 0, size = 0.5, color = "#ffc040" })
  emitter({ x = 120, y = 40 }, { shape = "ring", radius = 30, speed = 0, size = 0.5, color = "#40c0ff" })
  emitter({ x = 200, y = 40, rotation = 0.3 }, { shape = "box", width = 60, height = 20, speed = 0, size = 0.5 })
  emitter({ x = 255, y = 40 }, { spread = 1, speed = 600, speed_variation = 500, size = 0.5, color = "#80ff80" })
  emitter({ x = 40, y = 120 }, {
    image = "fixtures/arrow.png", burst = 9, shape = "ring", radius = 20, outward = true, spread = 0, align = true,
  })
  emitter({ x = 120, y = 120 }, {
    image = "fixtures/quarters.png", region = { 0, 0, 4, 8 }, size = 2, burst = 8, speed = 500,
    spin_variation = 30,
  })
  emitter({ x = 240, y = 120, rotation = -0.3, scale_x = 2, scale_y = 0.7 }, {
    space = "local", blend = "add", speed = 300, speed_variation = 300, lifetime = 0.2, lifetime_variation = 0.15,
    colors = { "#ff4000", "#0000ff" },
  })
end
