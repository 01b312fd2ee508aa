return { width = 32, height = 24, scale = "none" }
