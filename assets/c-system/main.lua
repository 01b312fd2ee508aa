-- Birds that systems/flock.c flies. Holding the mouse button calls them, and they are saved when the game ends.

function component.init(component, block)
  local saved = cs.save.read("birds")
  local birds = block:spawn(saved or { name = "birds" })
  for _ = 1, saved and 0 or 400 do
    birds:spawn {
      transform = { x = math.random(800), y = math.random(600), rotation = math.random() * 2 * math.pi },
      sprite = { image = "bird.png" },
      flock = { speed = math.random(100, 140) },
    }
  end
end

function component.update(component, block)
  local x, y = cs.mouse.get_position()
  for _, bird in ipairs(cs.mouse.is_down(1) and block.birds.children or {}) do
    bird.flock:steer(x, y, 0.1)
  end
end

function component.draw_screen()
  local x, y = cs.mouse.get_position()
  cs.draw.text(cs.flock.count_near(x, y, 100) .. " birds are near the pointer. Hold the button to call them.", 12, 12)
end

function component.on_quit(component, block)
  assert(cs.save.write("birds", block.birds))
end
