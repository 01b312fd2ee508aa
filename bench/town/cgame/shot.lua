return { sprite = { image = "block.png", color = "#ffa000", layer = 1000 } }
