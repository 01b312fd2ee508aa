return { sprite = { image = "images/glow.png", blend = "add", color = "#ff9a4590", layer = 4 } }
