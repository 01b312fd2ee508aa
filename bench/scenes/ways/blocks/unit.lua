return { transform = { x = 10, y = 20 }, sprite = { image = "block.png" }, unit = { health = 5 } }
