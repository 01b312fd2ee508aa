return { gem = true, sprite = { image = "images/gem.png", blend = "add" } }
