return { name = "hand", hand = true }
