return { coin = {}, sprite = { image = "tiles.png", region = { 48, 16, 16, 16 } } }
