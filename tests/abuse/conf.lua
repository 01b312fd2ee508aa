return { id = "abuse", width = 32, height = 32 }
