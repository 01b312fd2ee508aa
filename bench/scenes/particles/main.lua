-- One fountain, whose particles fall, slow, spin, shrink and fade. It is full within the warm-up, and
-- all of it is on the screen.
function component.init(component, block)
  block:spawn {
    transform = { x = 400, y = 280 },
    particles = {
      image = "spark.png", max = 50000, rate = 62500, lifetime = 0.8, lifetime_variation = 0.2,
      speed = 170, speed_variation = 80, spread = 2 * math.pi, gravity_y = 100, drag = 0.2,
      spin_variation = 4, sizes = { 1, 0.25 }, colors = { { 1, 0.9, 0.4, 1 }, { 1, 0.3, 0.1, 0 } },
    },
  }
end
