return { id = "fuzz", width = 32, height = 32 }
