-- A fire, snow, and a comet. A click sets off a firework.

function component.init(component, block)
  block:spawn {
    transform = { x = 320, y = 350 },
    particles = {
      image = "glow.png", blend = "add", rate = 160, lifetime = 1, lifetime_variation = 0.4,
      shape = "box", width = 44, direction = -math.pi / 2, spread = 0.5, speed = 40, gravity_y = -130,
      sizes = { 1, 1.6, 0.3 }, colors = { "#ffd06000", "#ff9030c0", "#e0301080", "#40100000" },
    },
  }
  block:spawn {
    transform = { x = 300, y = -8 },
    particles = {
      layer = 1, rate = 30, lifetime = 9, shape = "box", width = 760, color = "#c0d0ffa0",
      direction = 1.45, spread = 0.3, speed = 65, speed_variation = 20, size = 0.7, size_variation = 0.3, spin = 2,
    },
  }
  block:spawn {
    name = "comet",
    particles = {
      image = "glow.png", blend = "add", rate = 400, lifetime = 0.7, speed = 14,
      sizes = { 0.7, 0.1 }, colors = { "#c0f0ff", "#3060ff00" },
    },
  }
  component:firework(150, 130)
end

function component.firework(component, x, y)
  component.block:spawn {
    transform = { x = x, y = y },
    particles = {
      image = "glow.png", blend = "add", rate = 0, burst = 300, auto_destroy = true,
      lifetime = 1.4, lifetime_variation = 0.5, speed = 150, speed_variation = 110, drag = 2.5, gravity_y = 90,
      size = 0.35, colors = { "#ffffff", { math.random(), math.random(), 1 }, "#ff408000" },
    },
  }
end

function component.update(component, block)
  local time = cs.timing.step_count * cs.timing.dt
  block.comet.transform:set_position(440 + 140 * math.sin(time * 2), 130 + 70 * math.sin(time * 4))
end

function component.on_mousepressed(component, block, parent, x, y)
  component:firework(x, y)
end

function component.on_keypressed(component, block, parent, key)
  if key == "escape" then
    cs.game.quit()
  end
end

function component.draw_screen()
  cs.draw.text("Click for a firework.", 12, 12)
end
