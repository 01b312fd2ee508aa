return { player = {}, sprite = { image = "tiles.png", region = { 0, 32, 16, 16 }, pivot = { 0.5, 0.8 } } }
